export const DECOY_KINDS = ['aws', 'card', 'ssn', 'env', 'dburl', 'custom'] as const
export type DecoyKind = (typeof DECOY_KINDS)[number]

export const KIND_NAMES: Record<DecoyKind, string> = {
  aws: 'AWS key',
  card: 'Card number',
  ssn: 'Social Security number',
  env: 'API token',
  dburl: 'Database URL',
  custom: 'Your own text',
}

/** Mildest first. To block a result is to withhold the value from it; a halt blocks too. */
export const RESPONSES = ['alert', 'block', 'halt'] as const
export type Response = (typeof RESPONSES)[number]
