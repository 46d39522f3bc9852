import type { LeakClass } from '#shared/detection/leaks/types'
import type { Hit } from '#electron/platform/sliding-scan'

/** A hit and where it is. Both forms of the path are masked; the hit's value is not. */
export interface Finding extends Hit {
  class: LeakClass
  /** As it was reached from the command's arguments. */
  file: string
  /** From the current folder, with forward slashes. */
  portableFile: string
}
