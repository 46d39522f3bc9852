import { leakType } from '#shared/detection/leaks/types'

const GRADES = [
  [0, 'A+'],
  [8, 'A'],
  [25, 'B'],
  [75, 'C'],
  [250, 'D'],
] as const

export const roundScore = (score: number) => Math.round(score * 100) / 100

/** Canary's scale. */
export function gradeOf(score: number): string {
  return GRADES.find(([most]) => roundScore(score) <= most)?.[1] ?? 'F'
}

/** Canary's tags. An asterisk marks a comparable regime, not that law literally. */
const REGULATED: Record<string, string> = {
  'GDPR*':
    'iban ipv4 ipv6 customer_data employee_data us_ssn national_id passport_non_us us_passport date_of_birth street_address geolocation name email phone_number',
  GLBA: 'us_bank_account',
  HIPAA:
    'mac_address us_mbi medical_record_mrn dea_number health_plan_id diagnosis_code_icd10 us_drivers_license date_of_birth street_address vin zip_code',
  IRS: 'us_ein_fein us_itin',
  'PCI-DSS': 'credit_card stripe_api_key',
  PIPEDA: 'sin_canadian',
  SOC2: 'financial_records us_ssn',
  'UK-GDPR': 'nhs_number uk_nino uk_postcode',
}
const SECRETS_OUTSIDE_SOC2 = [
  'canary_tripped',
  'private_key',
  'seed_phrase',
  'wallet_key',
  'exchange_api_key',
]

export function regulationsOf(type: string): string[] {
  const listed = Object.keys(REGULATED).filter((tag) => REGULATED[tag]!.split(' ').includes(type))
  return leakType(type).class === 'secret' && !SECRETS_OUTSIDE_SOC2.includes(type)
    ? [...listed, 'SOC2']
    : listed
}
