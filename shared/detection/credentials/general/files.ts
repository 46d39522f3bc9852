import type { GeneralRule } from '../rule'
import { ARGUMENT, judged, judgePassword, judgeToken, textBefore } from './candidates'
import { form, LINE, LINE_END } from './forms'

const PG_PORTS = ['5432', '5433', '5434', '5439', '6432', '6543', '15432', '25060', '26257', '*']
const SHARE = String.raw`[\w+/]{43,66}={0,2}`
const HASH = '[\\w./+]'

/** Credentials in files and output whose layout, rather than a name, says what they are. */
export const FILE_RULES: GeneralRule[] = [
  form({
    type: 'db_url_credentials',
    keywords: PG_PORTS.map((port) => `:${port}:`),
    // In `main.go:5432:a:b:c`, the number is a line's.
    source: String.raw`(?<=${LINE}(?:\*|[a-z\d][\w.-]{0,252}))(?<!\.(?:go|[cm]?[jt]sx?|py|r[bs]|[ch]|cpp|java|log|txt|md|json|ya?ml)):(?:\d{4,5}|\*):(?:\*|[a-z_][\w-]{0,62}):(?:\*|[a-z_][\w.@-]{0,62}):(?<value>(?:\\[:\\]|[^\s:"'\\]){1,256})${LINE_END}`,
    yes: ['db.corp.io:5432:app:bob:«hunter2»', '     2→*:*:*:bob:«swordfish»\n'],
    no: [
      'hostname:port:database:username:password',
      'localhost:5432:app:bob:$PASSWORD',
      'main.go:5432:case:std:string',
      'daemon:*:19000:0:99999:7:::',
      'arn:aws:logs:*:*:log-group:app:stream',
    ],
  }),
  form({
    type: 'password_hash',
    // prettier-ignore
    keywords: [
      '$1$', '$5$', '$6$', '$7$', '$8$', '$9$', '$y$', '$2a$', '$2b$', '$2y$', '$p$', '$apr1$', '$argon2',
      '$scrypt$', '$pbkdf2', 'pbkdf2_sha', 'scram-sha-256$', '{ssha', '{sha}',
    ],
    source: String.raw`(?<value>\$2[aby]\$\d\d\$${HASH}{53}|\$P\$${HASH}{31}|(?:\$(?:[15-9y]|apr1|argon2(?:id?|d)|scrypt|pbkdf2[\w-]{0,8})|pbkdf2_sha\d{1,3}|SCRAM-SHA-256)(?:\$[\w./+=,:-]{1,64}){1,3}\$${HASH}{22,128}(?:=?:${HASH}{43})?={0,2}|\{S?SHA\d{0,3}\}${HASH}{27,128}={0,2})`,
    read: judged((value) => (judgeToken(value.slice(-22)) ? 'medium' : null)),
    yes: [
      'root:«$6${alnum:16}${alnum:86}»:19000:0:99999:7:::',
      'bob:«$y$j9T${alnum:22}${alnum:43}»:19000::::::',
      'bob:«$apr1${alnum:8}${alnum:22}»',
      'password: "«$2b$12${alnum:53}»"',
      '«$argon2id$v=19$m=65536,t=3,p=4${base64:22}${base64:43}»',
      'userPassword: «{SSHA}{base64:32}»',
    ],
    no: ['echo $1$2$3', '$6$salt$hash', `$2b$12$${'x'.repeat(53)}`, 's/(a)(b)/$1$replacement$2/'],
  }),
  form({
    keywords: ['unseal', 'recovery key', 'recovery_keys'],
    source: String.raw`(?:(?:unseal|recovery)[ _]keys?(?:[ _](?:\d{1,2}|b64|hex))?"?(?: ?[:=]|\s)[\s"\[]{0,24}|unseal )(?<value>${SHARE}(?:",\s{0,24}"${SHARE}){0,16})`,
    read: judged((value) => judgeToken(value.slice(0, 43))),
    yes: [
      'Unseal Key 3: «{base64:44}»',
      'vault operator unseal «{base64:44}»',
      '"unseal_keys_b64": [\n  "«{base64:44}",\n  "{base64:44}»"\n]',
    ],
    no: ['Unseal Key (will be hidden):', 'Unseal Progress 1/3'],
  }),
  form({
    keywords: ['requirepass ', 'masterauth ', 'bindpw', 'rootpw', 'auth_pass ', 'wpa-psk '],
    source: String.raw`(?<=${LINE})[\w-]{6,11}[ \t]{1,16}(?:--plaintext )?(?![-=:])${ARGUMENT}${LINE_END}`,
    yes: ['port 6379\nrequirepass «swordfish»\n', 'bindpw\t«hunter2»'],
    no: ['requirepass is not set', 'rootpw --lock'],
  }),
  form({
    keywords: ['password ', 'secret ', 'snmp-server community '],
    source: String.raw`(?:(?<=${LINE}(?:enable |username \S{1,32} (?:privilege \d{1,2} )?))(?:password|secret) (?:[07] )?|(?<=${LINE})password 7 |snmp-server community (?!public|private))(?<value>[^\s"']{4,128})(?:${LINE_END}|(?= R[OW]\b))`,
    read: judged((value) => (/^[a-z]+\.?$/.test(value) ? null : judgePassword(value))),
    yes: ['username bob privilege 15 password 7 «{HEX:18}»', 'snmp-server community «hunter2» RO'],
    no: ['enable password authentication', 'snmp-server community public RO'],
  }),
  form({
    keywords: [':587 ', ':465 ', ':587\t'],
    source: String.raw`(?<=${LINE}\[?[\w.-]{4,128}\]?):\d{3}[ \t]{1,16}[\w.@+-]{1,128}:(?<value>[^\s"']{1,256})${LINE_END}(?<=\]:\d{3}\s[^\n]{1,400})`,
    yes: ['[smtp.corp.io]:587 bob@corp.io:«hunter2»'],
    no: ['main.go:587 error:timeout'],
  }),
  form({
    type: 'private_key_block',
    keywords: ['"d":'],
    source: String.raw`"d": ?"(?<value>[\w-]{43,1400})(?=")`,
    read: (match) => {
      const around = textBefore(match, 1000) + match.input.slice(match.index, match.index + 3000)
      return around.includes('"kty"') ? judged(judgeToken)(match) : null
    },
    yes: ['{"kty":"EC","crv":"P-256","d":"«{url:43}»"}'],
    no: ['{"d":"{url:43}"}'],
  }),
]
