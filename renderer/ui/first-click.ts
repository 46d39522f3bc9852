/** For a button that something else replaces at once, which the second half of a double click would hit. */
export function onFirstClick(action: () => void) {
  return (click: { detail: number }) => click.detail <= 1 && action()
}
