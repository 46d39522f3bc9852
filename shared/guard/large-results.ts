// What counts against the size limit is text that the model is shown.
import type { HookEvent, ToolResult } from '../agents/hook-event'
import type { HookProtocol } from '../agents/profile'
import { UserError } from '../util/errors'
import { isRecord } from '../util/records'
import { mapStrings, stringsOf } from '../util/strings'

export const MAX_TEXT = 10 * 1024 * 1024
/** Checking more than this takes long enough to be worth avoiding. */
export const LARGE_TEXT = 128 * 1024

/** How PNG, JPEG, GIF, WebP and WAV, PDF, MP3, Ogg, FLAC and MP4 files begin in base64. */
const MEDIA_START =
  /^(?:data:[\w/.+-]{1,100};base64,)?(?:iVBORw0KGg|\/9j\/|R0lGOD|UklGR|JVBERi0|SUQz|T2dnU|ZkxhQ|AAAA.GZ0eX)/
const NOT_BASE64 = /[^A-Za-z0-9+/=]/

function isMedia(text: string): boolean {
  const start = MEDIA_START.exec(text)?.[0]
  return start !== undefined && !NOT_BASE64.test(text.slice(start.length))
}

export const sizeOf = (value: unknown) =>
  stringsOf(value).reduce((size, text) => size + text.length, 0)

export class TooLarge extends UserError {}

/** Throws if there is more text than the guard checks. Only results can hold what does not count. */
export function checkSize({ results }: HookEvent, wholeLength: number): void {
  const size = results.length > 0 ? sizeOf(results.map(({ value }) => value)) : wholeLength
  if (size > MAX_TEXT)
    throw new TooLarge(`${results.length > 0 ? 'the result’s text' : 'input'} exceeds 10 MB limit`)
}

/** Takes large parts out of results before the checks, and puts them back into a replacement. */
export class SetAside {
  private readonly texts = new Map<string, string>()

  /** Media are left in while they fit, since a PDF can hold plain text. */
  takeFrom(event: HookEvent, hook: HookProtocol): HookEvent {
    const shown = event.results.map((result) => this.withoutUnshown(result, hook))
    const fits = sizeOf(shown.map(({ value }) => value)) <= MAX_TEXT
    const results = shown.map((result) =>
      fits ? result : { ...result, value: this.without(result.value, isMedia) },
    )
    return { ...event, results }
  }

  putBack(value: unknown): unknown {
    return this.texts.size > 0 ? mapStrings(value, (text) => this.texts.get(text) ?? text) : value
  }

  private withoutUnshown(result: ToolResult, hook: HookProtocol): ToolResult {
    if (!isRecord(result.value)) return result
    const value = { ...result.value }
    for (const field of hook.unshownFields?.(result.toolName) ?? [])
      if (field in value) value[field] = this.without(value[field], () => true)
    return { ...result, value }
  }

  private without(value: unknown, isWanted: (text: string) => boolean): unknown {
    return mapStrings(value, (text) => {
      if (text.length <= LARGE_TEXT || !isWanted(text)) return text
      const standIn = `[set aside ${this.texts.size}]`
      this.texts.set(standIn, text)
      return standIn
    })
  }
}
