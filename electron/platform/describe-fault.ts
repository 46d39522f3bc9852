import { maskCredentials } from '#shared/detection/mask'
import { isRecord } from '#shared/util/records'

const MAX_FRAMES = 8
const MAX_CAUSES = 2
const WORD = /^\w{1,40}$/
const FRAME_NAME = /^ +at (?:async |new )?([\w$.<>]{1,80}) /
/** Node's own module, or the file without its folders, which would name the user. */
const FRAME_PLACE = /(?:node:[\w/]{1,60}|[\w.-]{1,60}\.[cm]?[jt]s):\d{1,7}:\d{1,7}(?=\)?$)/

/** What can be kept of an error. Never its message, which may quote a prompt, a path or a secret. */
export interface Fault {
  error?: string
  code?: string
  syscall?: string
  stack?: string[]
  cause?: Fault
}

const wordIn = (value: unknown) =>
  typeof value === 'string' && WORD.test(value) ? maskCredentials(value) : undefined

/** A stack begins with the message, whose lines can be made to look like frames. */
function framesOf(stack: unknown, message: unknown): string[] | undefined {
  if (typeof stack !== 'string' || typeof message !== 'string' || !stack.includes(message))
    return undefined
  const first = message.split('\n').length
  return stack
    .split('\n')
    .slice(first, first + MAX_FRAMES)
    .flatMap((line) => {
      const place = line.startsWith('    at ') && FRAME_PLACE.exec(line)?.[0]
      return place ? [FRAME_NAME.exec(line)?.[1], place].filter(Boolean).join(' ') : []
    })
}

export function describeFault(error: unknown, causesLeft = MAX_CAUSES): Fault {
  if (error === undefined) return {}
  // Not `instanceof`: an error from another context or thread would fail it.
  if (!isRecord(error)) return { error: typeof error }
  return {
    error: wordIn(error.name === 'Error' ? error.constructor.name : error.name),
    code: wordIn(error.code),
    syscall: wordIn(error.syscall),
    stack: framesOf(error.stack, error.message),
    ...(causesLeft > 0 && error.cause ? { cause: describeFault(error.cause, causesLeft - 1) } : {}),
  }
}
