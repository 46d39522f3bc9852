/** Passwords that images, installers and tutorials set, and that everyone therefore knows. */
const DEFAULTS =
  /^(?:postgres(?:ql)?|mysql|mariadb|mongo(?:db)?|redis|rabbit(?:mq)?|minio(?:admin)?|elastic|kibana|grafana|neo4j|cassandra|clickhouse|influxdb|couchdb|oracle|keycloak|airflow|superset|wordpress|localstack|vagrant|docker|root|toor|guest|admin(?:istrator)?|user|dev(?:elopment)?|local|default|my-?secret|(?:super|top)[_-]?secret|secret|pass(?:word)?|p[a@]ssw[o0]rd)(?:[_-]?(?:pass(?:word)?|pwd?|secret))?(?:1|123(?:4(?:56?)?)?)?!?$|^(?:changeit|tiger|masterkey|prom-operator|keyboard cat|1234(?:5(?:6(?:78?9?)?)?)?|your\(?strong!?\)?[!@]?passw[o0]rd|super-secret-jwt-token-.*)$/i

/** A piece of each key that a vendor or a standard prints in its docs, or builds into an emulator. */
const PUBLISHED = [
  '4eC39HqLyjWD', // Stripe
  'BQokikJOvBiI',
  '16C7e42F292c', // GitHub
  '1B4a2e778383',
  'Eby8vdM02xNO', // Azurite
  'C2y6yDjf5/R+', // the Cosmos DB emulator
  'Q3AM3UQ867SP', // MinIO's public server
  'zuf+tfteSlsw',
  '6LeIxAcTAAAA', // reCAPTCHA
  'AAHdqTcvCH1v', // Telegram
  'ABC-DEF1234g',
  'SflKxwRJSMeK', // jwt.io
  'TJVA95OrM7E2',
  'KMUFsIDTnFmy',
  'dBjftJeZ4CVP', // RFC 7515
  'OiJzdXBhYmFzZS1kZW1v', // the issuer of a local Supabase's tokens
  'ac0974bec39a', // Hardhat's and Anvil's first account
  'QWxhZGRpbjpv', // RFC 7617
  'mF_9.B5f-4.1', // RFC 6749 and 6750
  '2YotnFZFEjr1',
  'tGzv3JOkF0XG',
  'czZCaGRSa3F0',
]

/** Whether a value is public knowledge: a development default, or a documented example. */
export const isWellKnown = (value: string) =>
  (value.length < 64 && DEFAULTS.test(value)) ||
  (value.length < 2048 && PUBLISHED.some((piece) => value.includes(piece)))
