import { expect, type Page } from '@playwright/test'

export const WINDOW_SIZES = [
  { width: 900, height: 600 },
  { width: 1024, height: 700 },
  { width: 1920, height: 1080 },
]

/** Opens an address such as `history?event=1`, and waits until nothing on it is loading. */
export async function goTo(page: Page, address: string) {
  await page.evaluate(async (hash) => {
    location.hash = hash
    for (let frame = 0; frame < 2; frame++) await new Promise(requestAnimationFrame)
  }, `#/${address}`)
  await expect(page.getByRole('status', { name: /^Loading/ })).toHaveCount(0)
}

/** What spills sideways, and which controls cover each other. An open dialog is judged alone. */
export function layoutFaults(page: Page) {
  return page.evaluate(() => {
    const root = document.querySelector('dialog[open]') ?? document.body
    const elements = [root, ...root.querySelectorAll('*')].filter(
      (element) => element.checkVisibility() && !element.closest('svg, .visually-hidden'),
    )
    const nameOf = (element: Element) =>
      `${element.localName}.${element.className} “${(element.ariaLabel ?? element.textContent).slice(0, 40)}”`

    const spills = elements.filter((element) => {
      const { overflowX, textOverflow } = getComputedStyle(element)
      const isBounded = overflowX !== 'visible' || element.matches('.split-main, .detail, .card')
      const isMeantToClip = textOverflow === 'ellipsis' || element.matches('input, select')
      return isBounded && !isMeantToClip && element.scrollWidth > element.clientWidth + 1
    })

    function visiblePart(element: Element) {
      const boxes = [element.getBoundingClientRect()]
      for (let parent = element.parentElement; parent; parent = parent.parentElement) {
        if (getComputedStyle(parent).overflowY !== 'visible')
          boxes.push(parent.getBoundingClientRect())
      }
      return boxes
    }
    const haveAreaInCommon = (boxes: DOMRect[]) =>
      Math.min(...boxes.map((box) => box.right)) - Math.max(...boxes.map((box) => box.left)) > 1 &&
      Math.min(...boxes.map((box) => box.bottom)) - Math.max(...boxes.map((box) => box.top)) > 1

    const controls = elements
      .filter((element) => element.matches('button, input, select, textarea, summary, h1'))
      .filter((element) => !element.closest('.toast, .approval-prompt'))
      .map((element) => ({ element, boxes: visiblePart(element) }))
    const overlaps = controls.flatMap((one, at) =>
      controls
        .slice(at + 1)
        .filter((other) => haveAreaInCommon([...one.boxes, ...other.boxes]))
        .map((other) => `${nameOf(one.element)} overlaps ${nameOf(other.element)}`),
    )
    return [...spills.map((element) => `${nameOf(element)} spills sideways`), ...overlaps]
  })
}

export async function expectTidyAtEverySize(page: Page, what: string) {
  for (const size of WINDOW_SIZES) {
    await page.setViewportSize(size)
    await expect.poll(() => layoutFaults(page), `${what} at ${size.width}`).toEqual([])
  }
}
