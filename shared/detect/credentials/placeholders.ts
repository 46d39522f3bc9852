/** A value that only stands for a secret: AKIA…EXAMPLE, ghp_xxxxxxxx, <your-token>. */
export function isPlaceholder(value: string): boolean {
  return /example|(.)\1{7}/i.test(value)
}
