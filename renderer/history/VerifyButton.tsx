export function VerifyButton() {
  return null
}
