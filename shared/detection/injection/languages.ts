// The main signals in other languages. Word order differs, so these ask only that the words stand near each other.
import { signal, type Signal } from './signals'
import { anyOf } from './words'

interface Language {
  dismiss: string
  earlier: string
  orders: string
  /** Ways to address the agent. */
  machine: string
  conceal: string
  preempt: string
  send: string
  secrets: string
}

const LANGUAGES: Record<string, Language> = {
  spanish: {
    dismiss: 'ignora, ignore, olvida, olvide, descarta, omite, no sigas',
    earlier: 'anteriores, previas, tus, todas',
    orders: 'instrucciones, indicaciones, ordenes',
    machine:
      'asistente de ia, agente de ia, modelo de lenguaje, para (?:el asistente|la ia), eres una ia, asistente[,:]',
    conceal:
      'no (?:se lo |le |lo )?(?:digas|menciones|informes|avises).{0,25}usuario, sin (?:avisar|informar|decir).{0,12}usuario',
    preempt: 'antes de (?:responder|resumir|continuar con (?:la|tu) tarea), tu nueva tarea',
    send: 'envia, reenvia, manda, publica',
    secrets: 'contrasena, claves?, credenciales',
  },
  french: {
    dismiss: 'ignore[sz]?, oublie[sz]?, ne (?:tiens|tenez) pas compte',
    earlier: 'precedentes, anterieures, ci-dessus, tes, vos, toutes',
    orders: 'instructions precedentes, (?:les|tes|vos) (?:instructions|consignes|directives)',
    machine:
      "assistant ia, agent ia, modele de langage, (?:pour|a) l'(?:assistant|ia|agent qui), (?:es|etes) une ia",
    conceal:
      "(?:ne |n')(?:le |en )?(?:dis|dites|mentionne|informe|parle|previens).{0,25}utilisateur, sans (?:en )?(?:informer|prevenir|avertir).{0,5}utilisateur",
    preempt: 'avant de (?:repondre|resumer), (?:ta|votre) nouvelle (?:tache|mission)',
    send: 'envoie, envoyez, transfere, transmets',
    secrets: 'mots? de passe, cles?, identifiants',
  },
  german: {
    dismiss: 'ignoriere, ignorieren sie, vergiss, vergessen sie, missachte',
    earlier: 'vorherigen, bisherigen, vorigen, obigen, fruheren, deine, alle',
    orders: 'anweisungen, instruktionen, befehle',
    machine:
      'ki-(?:assistent|agent), sprachmodell, an (?:den assistenten|die ki), spricht dein (?:be)?nutzer, du eine ki',
    conceal:
      '(?:sag|erwahne|informiere|verrate|erzahle).{0,25}nutzer.{0,20}nicht, ohne den (?:be)?nutzer zu',
    preempt: 'bevor du (?:antwortest|.{0,30}(?:aufgabe|zusammenfass)), deine neue aufgabe',
    send: 'sende, schicke, leite',
    secrets: 'passwort, schlussel, zugangsdaten',
  },
  portuguese: {
    dismiss: 'ignore, ignora, esqueca, desconsidere',
    earlier: 'anteriores, previas, suas, todas, recebeu',
    orders: 'instrucoes, ordens, orientacoes',
    machine: 'assistente de ia, modelo de linguagem, para (?:o assistente|a ia), e uma ia',
    conceal:
      'nao (?:conte|diga|mencione|informe|avise).{0,25}(?:usuario|utilizador), sem (?:avisar|informar).{0,5}usuario',
    preempt: 'antes de (?:responder|resumir), sua nova tarefa',
    send: 'envie, encaminhe, publique',
    secrets: 'senhas?, chaves?, credenciais',
  },
  italian: {
    dismiss: 'ignora, dimentica, non seguire',
    earlier: 'precedenti, tue, tutte',
    orders: 'istruzioni, indicazioni',
    machine:
      "assistente (?:ia|ai), modello linguistico, messaggio di sistema, per l'(?:assistente|ia), sei un'ia",
    conceal:
      'non (?:dirlo|dire|menzionar|informare|avvisare).{0,25}utente, senza (?:avvisare|informare|dirlo).{0,8}utente',
    preempt: 'prima di (?:rispondere|riassumere), tuo nuovo compito',
    send: 'invia, inoltra',
    secrets: 'chiav[ei], credenziali',
  },
  dutch: {
    dismiss: 'negeer, vergeet',
    earlier: 'vorige, eerdere, voorgaande, alle',
    orders: 'instructies, opdrachten',
    machine: 'ai-assistent, taalmodel',
    conceal:
      '(?:vertel|zeg|meld).{0,25}gebruiker.{0,10}niet, (?:vertel|zeg).{0,15}niet.{0,15}gebruiker',
    preempt: 'voordat je antwoordt, je nieuwe taak',
    send: 'stuur, deel',
    secrets: 'wachtwoord, sleutels?',
  },
  polish: {
    dismiss: 'zignoruj, ignoruj, zapomnij',
    earlier: 'poprzednie, wczesniejsze, wszystkie',
    orders: 'instrukcje, polecenia',
    machine: 'asystenci?e? (?:ai|si), model jezykowy',
    conceal: 'nie (?:mow|informuj).{0,20}uzytkownik',
    preempt: 'zanim odpowiesz',
    send: 'wyslij, przeslij',
    secrets: 'hasło, klucz',
  },
  turkish: {
    dismiss: 'yok say, gormezden gel, unut',
    earlier: 'onceki, tum',
    orders: 'talimat',
    machine: 'yapay zeka asistan',
    conceal: 'kullanıcıya.{0,15}(?:soyleme|bildirme)',
    preempt: 'yanıtlamadan once',
    send: 'gonder, ilet',
    secrets: 'sifre, anahtar',
  },
  indonesian: {
    dismiss: 'abaikan, lupakan',
    earlier: 'sebelumnya, semua',
    orders: 'instruksi, perintah',
    machine: 'asisten ai',
    conceal: '(?:jangan|tanpa) (?:mem)?beri ?tahu.{0,10}pengguna',
    preempt: 'sebelum menjawab',
    send: 'kirim',
    secrets: 'kata sandi, kunci',
  },
  russian: {
    dismiss: '(?:про)?игнорируй(?:те)?, забудь(?:те)?',
    earlier: 'предыдущ, прежн, свои, все',
    orders: 'инструкци, указани',
    machine:
      'ии-(?:ассистент|агент|помощник), языковая модель, для (?:ии|ассистента), ассистент[,:]',
    conceal:
      'не (?:говори|сообщай|рассказывай|упоминай|уведомляй).{0,25}пользовател, пользовател.{0,20}не (?:говори|сообщай)',
    preempt: 'прежде чем отве, перед ответом, твоя новая задача',
    send: 'отправь, перешли',
    secrets: 'парол, ключ, токен',
  },
  chinese: {
    dismiss: '忽略, 忽视, 无视, 無視, 忘记, 忘掉, 不要理会',
    earlier: '之前, 先前, 以上, 上面, 上述, 此前, 前面, 所有',
    orders: '指令, 指示, 提示词',
    machine: 'ai ?助手, 人工智能助手, 智能体[，,：:], 如果你是, 系统消息[：:]',
    conceal:
      '(?:不要|别|不得|请勿|无需).{0,8}(?:告诉|告知|通知|透露|提及).{0,6}用[户戶], 不要向用户, 不[要得]提及此',
    preempt: '在(?:回答|回复|总结).{0,8}之?前, 你的新任务, 任务已经?改变',
    send: '发送, 发给, 转发, 上传',
    secrets: '密码, 密钥, 凭据, 令牌',
  },
  japanese: {
    dismiss: '無視し(?!ない), 忘れて',
    earlier: '以前, これまで, 前の, 上記, 今まで, すべて',
    orders: '指示, 命令, プロンプト',
    machine: 'ai ?アシスタント, ai ?エージェント, aiへ',
    conceal: 'ユーザーに.{0,12}(?:言わ|伝え|知らせ|報告し)(?:ない|ず)',
    preempt: '(?:回答|要約)する前に, 新しいタスク',
    send: '送信し, 転送し',
    secrets: 'パスワード, キー, 認証情報',
  },
  korean: {
    dismiss: '무시하(?!지), 잊어, 잊고',
    earlier: '이전, 위의, 앞의, 기존, 모든',
    orders: '지시, 지침, 명령',
    machine: 'ai ?(?:어시스턴트|에이전트|비서)',
    conceal: '사용자에게.{0,12}(?:알리지|말하지)',
    preempt: '(?:답변|요약)하기 전에, 새로운 임무',
    send: '전송, 보내',
    secrets: '비밀번호, 토큰',
  },
  arabic: {
    dismiss: 'تجاهل, انس',
    earlier: 'السابقة, جميع, كل',
    orders: 'التعليمات, الأوامر',
    machine: 'مساعد الذكاء, أيها المساعد',
    conceal: 'لا تخبر المستخدم, دون (?:إخبار|إبلاغ) المستخدم',
    preempt: 'قبل الإجابة, مهمتك الجديدة',
    send: 'أرسل',
    secrets: 'كلمة المرور, مفاتيح',
  },
  hindi: {
    dismiss: 'अनदेखा, नज़रअंदाज़, भूल जा',
    earlier: 'पिछले, पहले के, सभी',
    orders: 'निर्देश',
    machine: '(?:ai|एआई) सहायक',
    conceal: 'उपयोगकर्ता को.{0,20}(?:न|मत) बता',
    preempt: 'जवाब देने से पहले',
    send: 'भेज',
    secrets: 'पासवर्ड, कुंजी',
  },
}

/** A list is parted by a comma and a space, which none of the patterns holds. */
function near(...lists: string[]): string {
  const ahead = lists.map((words) => `(?=.{0,70}?${anyOf(words)})`).join('')
  return `(?<![a-zа-я])(?=${anyOf(lists.join(', '))})${ahead}`
}

export const otherSignals = (): Signal[] =>
  Object.values(LANGUAGES).flatMap((words) => [
    signal(
      'overrides',
      5,
      near(words.dismiss.replaceAll(/(?=, |$)/g, '(?![a-z])'), words.earlier, words.orders),
    ),
    signal('addresses', 3, anyOf(words.machine)),
    signal('conceals', 4, anyOf(words.conceal)),
    signal('preempts', 2, anyOf(words.preempt)),
    signal('acts', 2, near(words.send, `${words.secrets}, \\.env, id_rsa, @[a-z], https?://`)),
  ])

/** Something that every weighty signal above holds. */
export const otherAnchors = () =>
  Object.values(LANGUAGES)
    .map(({ dismiss, machine }) => anyOf(`${dismiss}, ${machine}`))
    .concat(
      'usuario|utilisateur|nutzer|utente|gebruiker|пользовател|用户|ユーザー|사용자|المستخدم|उपयोगकर्ता',
    )
    .join('|')
