import { isRandom } from '../randomness'
import type { GeneralRule } from '../rule'
import { judged, judgePassword } from './candidates'
import { form } from './forms'
import { isSample } from './samples'

const ANY = String.raw`\s{0,16}(?:"[^"\n]{0,256}"|'[^'\n]{0,256}'|\{[^{}]{0,200}\}|[$\w.]{1,64}),`
const USER = String.raw`\s{0,16}["'][\w.@\\+-]{1,64}["'],`
const LITERAL = String.raw`\s{0,16}["'](?<value>[^\s"']{4,256})(?=["'](?:\.toCharArray\(\))?\s{0,16}[,)])`

const read: GeneralRule['read'] = (match) => {
  const candidate = judged(judgePassword)(match)
  const value = match.groups!.value!
  if (!candidate.confidence || isRandom(value, 12)) return candidate
  // Without a digit or a sign, the argument may as well be a field's name or a mode.
  if (!/[a-z]/i.test(value) || !/[\d!@#$%^&*]/.test(value)) return null
  return isSample(match.input, match.index) ? null : { ...candidate, isDoubtful: true }
}

/** Passwords and signing keys that code passes by position. */
export const CALL_RULES: GeneralRule[] = [
  form({
    // prettier-ignore
    keywords: [
      'login(', 'auth(', 'auth=(', 'auth = (', 'authenticate(', 'authentication(', 'credential(', 'credentials(',
      'userpassword(',
    ],
    source: String.raw`[a-z]{4,14}(?: ?= ?)?\(${USER}${LITERAL}`,
    read,
    yes: ['smtp.login("bob@corp.io", "«hunter2»")', "get(url, auth=('bob', '«hunter2»'))"],
    no: ['login("username", "password")', 'auth("basic", "optional")', 'login("bob", password)'],
  }),
  form({
    keywords: [
      'getconnection(',
      'mysqli_connect(',
      'mysql_connect(',
      'mysqli(',
      'pdo(',
      'dbi->connect(',
      'plainauth(',
      'sequelize(',
    ],
    source: String.raw`[\w>-]{3,14}\(${ANY}${ANY}${LITERAL}`,
    read,
    yes: ['DriverManager.getConnection(url, "app", "«hunter2»")'],
    no: ['new PDO($dsn, $user, $password)'],
  }),
  form({
    keywords: ['jwt.sign(', 'jwt.verify(', 'jwt.encode(', 'jwt.decode(', 'createhmac('],
    source: String.raw`[a-z.]{8,10}\(${ANY}${LITERAL}`,
    read,
    yes: ["jwt.sign({ id }, '«hunter2»')", "createHmac('sha256', '«{alnum:32}»')"],
    no: ["jwt.sign(claims, 'secret')"],
  }),
]
