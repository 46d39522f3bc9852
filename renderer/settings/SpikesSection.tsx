export function SpikesSection() {
  return null
}
