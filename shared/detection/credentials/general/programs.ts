import type { GeneralRule } from '../rule'
import { ARGUMENT, judged, judgePassword } from './candidates'
import { form } from './forms'

const WORD = String.raw`(?:"[^"\n]{1,128}"|'[^'\n]{1,128}'|[^\s"'|;&]{1,128})`
const WORDS = String.raw`(?: {1,4}${WORD}){0,12}? {1,4}`
/** Not an option, a redirection or a prompt for the password. */
const OPERAND = String.raw`(?![-/*<>&#(\[])${ARGUMENT}`

/** Prose names these programs too, so a plain word counts only in quotes. */
const readOperand = judged((value, { input, index, 0: all }) =>
  /^[A-Za-z][a-z-]*[.,:)]?$/.test(value) && !/["']/.test(input[index + all.length] ?? '')
    ? null
    : judgePassword(value),
)

/** Passwords that programs take by position, or in a syntax of their own. */
export const PROGRAM_RULES: GeneralRule[] = [
  form({
    keywords: ['net use'],
    source: String.raw`\bnet (?:user ${WORD}|use(?: \w:| \*)? (?:"\\\\[^"\n]{1,128}"|\\\\\S{1,128})(?: /\S{1,128}){0,3}) ${OPERAND}`,
    read: readOperand,
    yes: ['net user bob «hunter2» /add', 'net use Z: \\\\srv\\a /user:bob «hunter2»'],
    no: ['net user bob /delete', 'net user bob *', 'the net user count grows'],
  }),
  form({
    keywords: ['schtasks', 'cmdkey', 'freerdp', 'signtool', 'wmic '],
    source: String.raw`\w{4,8}(?:\.exe)?${WORDS}/(?:rp |p[ :]|pass(?:word)?:)${OPERAND}`,
    yes: ['schtasks /create /ru bob /rp «hunter2»', 'xfreerdp /u:bob /p:«hunter2» /v:srv'],
    no: ['signtool sign /p %PFX_PASSWORD% a.exe'],
  }),
  form({
    keywords: ['smbclient', 'rpcclient', 'lftp ', 'http -a', 'https -a', 'http --auth'],
    source: String.raw`\w{4,9}${WORDS}(?:-[ua] ?|--(?:user|auth)[ =])["']?[\w\\/.@-]{1,64}[%,:](?<value>[^\s"']{1,128})`,
    yes: ['smbclient //srv/a -U bob%«hunter2»', 'lftp -u bob,«hunter2» corp.io'],
    no: ['smbclient -U bob%$PASSWORD'],
  }),
  form({
    keywords: ['sqlplus ', 'expdp ', 'impdp ', 'sqlldr '],
    source: String.raw`\w{5,7}(?: -\w{1,8}){0,3} (?:userid=)?["']?\w{1,32}/(?<value>[^\s@"'/]{1,64})`,
    yes: ['sqlplus -s app/«hunter2»@orcl'],
    no: ['sqlplus / as sysdba', 'sqlplus user/password@db'],
  }),
  form({
    keywords: ['htpasswd -', 'rabbitmqctl ', 'mosquitto_passwd -', 'mc alias set '],
    source: String.raw`(?:(?:ht|mosquitto_)passwd(?: -\w{1,4})?? -(?:(?=\w{0,3}n)\w{0,3}b\w{0,3}|\w{0,3}b\w{0,3} ${WORD})|rabbitmqctl (?:add_user|change_password)|mc alias set ${WORD} ${WORD}) ${WORD} ${OPERAND}`,
    yes: [
      'htpasswd -cb .htpasswd bob «hunter2»',
      'htpasswd -nbB bob «hunter2»',
      'rabbitmqctl add_user app «hunter2»',
    ],
    no: ['htpasswd -c .htpasswd bob', 'rabbitmqctl add_user app "$PASSWORD"'],
  }),
  form({
    keywords: ['echo '],
    source: String.raw`echo (?:-n )?["']?(?:[\w.-]{1,32}:(?=[^|\n]{1,130}\| ?(?:sudo )?chpasswd))?(?<value>[^\s"'|]{1,128})(?=["']? ?\| ?(?:sudo -k?S\b(?<=S)|(?:sudo )?(?:chpasswd|passwd --stdin)|kinit))`,
    read: (match) =>
      / ?\| ?sudo -s/.test(match.input.slice(match.index, match.index + 160))
        ? null
        : judged(judgePassword)(match),
    yes: ["echo 'bob:«hunter2»' | chpasswd", 'echo «hunter2» | sudo -S id'],
    no: ['echo "bob:$PASSWORD" | chpasswd', 'echo hello | sudo tee a', 'echo whoami | sudo -s'],
  }),
  form({
    keywords: [' pass:'],
    source: String.raw`(?<= -pass(?:in|out|word)?) pass:["']?(?<value>[^\s"'\x60<]{1,128})`,
    yes: ['openssl pkcs12 -export -passout pass:«swordfish»'],
    no: ['openssl rsa -passin pass:$KEY_PASSWORD'],
  }),
  form({
    keywords: ['wifi connect ', 'wpa_passphrase ', 'mysqladmin '],
    source: String.raw`(?:wpa_passphrase ${WORD}|(?:wifi connect|mysqladmin)${WORDS}password) ${OPERAND}`,
    read: readOperand,
    yes: ['nmcli dev wifi connect Home password «hunter2»', 'wpa_passphrase Home "«swordfish»"'],
    no: ['wpa_passphrase reads standard input'],
  }),
  form({
    keywords: ['redis-cli ', 'tacacs-server key ', 'radius-server key '],
    source: String.raw`(?:redis-cli${WORDS}auth(?: \w{1,32}(?= [^\s|&;>#]))?|\w{6}-server key(?: [07])?) ${OPERAND}`,
    read: readOperand,
    yes: ['redis-cli -h cache AUTH «hunter2»', 'tacacs-server key 7 «{HEX:18}»'],
    no: ['redis-cli AUTH "$PASSWORD"', 'redis-cli auth failed'],
  }),
  form({
    keywords: ['set password '],
    source: String.raw`set password (?:for \S{1,128} )?= ?(?:password\()?(?=')${ARGUMENT}`,
    yes: ["SET PASSWORD FOR 'app'@'%' = '«hunter2»';"],
    no: ['UPDATE users SET password = ?'],
  }),
  form({
    keywords: ['secret set ', 'secrets set '],
    source: String.raw`secrets? set (?:\w{1,64} (?:-b|--body)|(?<=user-secrets set )${WORD}(?<=(?:key|secret|password|token)"?)) ${OPERAND}`,
    yes: ['gh secret set DEPLOY --body "«{alnum:32}»"'],
    no: ['gh secret set DEPLOY --body "$VALUE"'],
  }),
  form({
    keywords: ['convertto-securestring '],
    source: String.raw`ConvertTo-SecureString(?: -(?:String|AsPlainText|Force)){0,3} (?:(?=["'])|(?=\S{1,64} -AsPlainText))${OPERAND}`,
    yes: [
      'ConvertTo-SecureString "«hunter2»" -AsPlainText',
      "ConvertTo-SecureString -AsPlainText -Force -String '«hunter2»'",
    ],
    no: ['ConvertTo-SecureString "$Password" -AsPlainText', 'ConvertTo-SecureString converts text'],
  }),
  form({
    keywords: [
      'create user ',
      'alter user ',
      'create role ',
      'alter role ',
      'create login ',
      'alter login ',
    ],
    source: String.raw`\w{5,6} \w{4,5} [^;]{1,120}?\b(?:password(?: ?= ?N?| )|identified with \w{1,32} by )(?=')${ARGUMENT}`,
    yes: [
      "ALTER ROLE app WITH PASSWORD '«swordfish»';",
      "CREATE LOGIN app WITH PASSWORD = N'«hunter2»';",
      "CREATE USER app IDENTIFIED WITH caching_sha2_password BY '«hunter2»';",
    ],
    no: ["CREATE USER app WITH PASSWORD '%s'"],
  }),
]
