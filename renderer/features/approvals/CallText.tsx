import { printable } from '#shared/util/printable'

/** Besides controls: spaces that a shell does not split on, and letters that are drawn as nothing. */
const UNSEEN = /((?:(?![ \n\t])[\p{C}\p{Z}\p{Default_Ignorable_Code_Point}\u2800])+)/u

function spelled(char: string): string {
  const name = printable(char)
  return name === char ? `\\u{${char.codePointAt(0)!.toString(16)}}` : name
}

/** An agent's text, whole and in the order that a shell reads it. What could hide in it is spelled out. */
export function CallText({ text }: { text: string }) {
  return (
    <pre className="call-text" tabIndex={0} role="group" aria-label="The call">
      {text
        .split(UNSEEN)
        .map((part, at) =>
          at % 2 ? <mark key={at}>{Array.from(part, spelled).join('')}</mark> : part,
        )}
    </pre>
  )
}
