export function formatCount(count: number): string {
  return count.toLocaleString('en-US')
}

export function plural(count: number, noun: string, many = `${noun}s`): string {
  return `${formatCount(count)} ${count === 1 ? noun : many}`
}
