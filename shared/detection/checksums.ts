const ZERO = 48

/** The check digit of payment cards and many identity numbers. False for anything but digits. */
export function passesLuhn(digits: string): boolean {
  if (!/^\d+$/.test(digits)) return false
  let sum = 0
  for (let place = 0; place < digits.length; place++) {
    const digit = digits.charCodeAt(digits.length - 1 - place) - ZERO
    sum += place % 2 === 0 ? digit : digit * 2 - (digit > 4 ? 9 : 0)
  }
  return sum % 10 === 0
}

/** An IBAN's check (ISO 7064). Case, spaces and dashes do not matter. */
export function passesMod97(text: string): boolean {
  const compact = text.replace(/[\s-]/g, '')
  if (!/^[a-z\d]{5,}$/i.test(compact)) return false
  let rest = 0
  for (const character of compact.slice(4) + compact.slice(0, 4)) {
    const value = parseInt(character, 36)
    rest = (rest * (value > 9 ? 100 : 10) + value) % 97
  }
  return rest === 1
}

/** The check digit of a US bank's nine-digit routing number. */
export function passesAba(digits: string): boolean {
  return /^\d{9}$/.test(digits) && weightedSum(digits, [3, 7, 1, 3, 7, 1, 3, 7, 1]) % 10 === 0
}

/** Each digit times the weight at its place. Digits beyond the last weight are left out. */
export function weightedSum(digits: string, weights: number[]): number {
  return weights.reduce((sum, weight, place) => sum + weight * (digits.charCodeAt(place) - ZERO), 0)
}
