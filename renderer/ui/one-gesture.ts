/**
 * One gesture is one action, everywhere. What a first click acts on often gives way to something
 * else, which the second half of a double click or a held Enter would act on too.
 */
export function ignoreRepeatedGestures(): void {
  function drop(event: Event): void {
    event.preventDefault()
    event.stopPropagation()
  }
  addEventListener('click', (event) => event.detail > 1 && drop(event), { capture: true })
  addEventListener(
    'keydown',
    (event) => {
      const isInText = event.target instanceof HTMLTextAreaElement
      if (event.repeat && event.key === 'Enter' && !isInText) drop(event)
    },
    { capture: true },
  )
}
