/** A message that the command line prints too, with its `commands` set as code. */
export function Prose({ text }: { text: string }) {
  return text.split('`').map((part, at) => (at % 2 ? <code key={at}>{part}</code> : part))
}
