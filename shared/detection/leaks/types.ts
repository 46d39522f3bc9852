import { VENDOR_RULES } from '../credentials/vendors'

export const LEAK_CLASSES = [
  'crypto',
  'financial',
  'network',
  'organizational',
  'pci',
  'phi',
  'pii',
  'public',
  'secret',
] as const
export type LeakClass = (typeof LEAK_CLASSES)[number]

export interface LeakType {
  class: LeakClass
  /** Canary's risk weight, 1 to 10. */
  weight: number
}

const WEIGHTS: Record<LeakClass, Record<string, number>> = {
  crypto: { bitcoin_address: 3, ethereum_address: 3 },
  financial: {
    iban: 7,
    us_bank_account: 7,
    financial_records: 5,
    tin_non_us: 5,
    swift_bic: 4,
    us_ein_fein: 4,
  },
  network: { ipv4: 3, ipv6: 3, mac_address: 2 },
  organizational: {
    trade_secret: 8,
    customer_data: 6,
    employee_data: 6,
    internal_comms: 4,
    case_number: 3,
    contract_number: 3,
    entity_name: 2,
    patent_number: 2,
  },
  pci: { credit_card: 8 },
  phi: {
    nhs_number: 8,
    us_mbi: 8,
    medical_record_mrn: 7,
    dea_number: 6,
    health_plan_id: 6,
    diagnosis_code_icd10: 5,
  },
  pii: {
    us_ssn: 9,
    national_id: 8,
    passport_non_us: 8,
    sin_canadian: 8,
    uk_nino: 8,
    us_itin: 8,
    us_passport: 8,
    us_drivers_license: 6,
    date_of_birth: 5,
    street_address: 4,
    geolocation: 3,
    license_plate: 3,
    name: 3,
    uk_postcode: 3,
    vin: 3,
    email: 2,
    phone_number: 2,
    zip_code: 2,
  },
  public: { aba_routing: 2, npi_number: 1 },
  secret: {
    aws_secret_key: 10,
    canary_tripped: 10,
    private_key: 10,
    private_key_block: 10,
    seed_phrase: 10,
    stripe_api_key: 10,
    wallet_key: 10,
    credentials_compound: 9,
    db_url_credentials: 9,
    anthropic_api_key: 8,
    azure_key: 8,
    exchange_api_key: 8,
    gcp_key: 8,
    github_pat: 8,
    gitlab_pat: 8,
    openai_api_key: 8,
    url_credentials: 8,
    google_api_key: 7,
    npm_token: 7,
    generic_secret: 6,
    auth_header: 6,
    netrc_password: 8,
    password_hash: 5,
    jwt: 6,
    oauth_token: 6,
    sendgrid_api_key: 6,
    slack_token: 6,
    slack_webhook: 5,
    aws_access_key: 3,
  },
}

let table: Map<string, LeakType> | undefined

/** Built at first use, since most hook events find nothing. */
function types(): Map<string, LeakType> {
  if (table) return table
  table = new Map(VENDOR_RULES.map(({ type, weight = 8 }) => [type, { class: 'secret', weight }]))
  for (const leakClass of LEAK_CLASSES) {
    for (const [name, weight] of Object.entries(WEIGHTS[leakClass])) {
      table.set(name, { class: leakClass, weight })
    }
  }
  return table
}

const UNLISTED: LeakType = { class: 'pii', weight: 3 }

/** Without the table, since the guard asks for each custom rule on every event. */
export const isBuiltInType = (name: string) =>
  LEAK_CLASSES.some((leakClass) => Object.hasOwn(WEIGHTS[leakClass], name)) ||
  VENDOR_RULES.some(({ type }) => type === name)

export function leakType(name: string): LeakType {
  return types().get(name) ?? UNLISTED
}

/** The detector's name for the hits of a custom rule whose class is `secret`. */
export const CUSTOM_CREDENTIAL = 'custom_credential'

export function isCredential({ rule, scanner }: { rule: string; scanner: string | null }): boolean {
  return scanner === CUSTOM_CREDENTIAL || leakType(rule).class === 'secret'
}

/** Canary's score for one line: the type's weight, discounted by doubt. */
export function leakRisk(type: string, confidence: string | null): number {
  const isSure = confidence === 'certain' || confidence === 'high'
  return leakType(type).weight * (isSure ? 1 : confidence === 'low' ? 0.3 : 0.6)
}
