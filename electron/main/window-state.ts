import { join } from 'node:path'
import { screen, type BrowserWindow, type Rectangle } from 'electron'
import { z } from 'zod'
import { dataFolder } from '../platform/places'
import { StateFile } from '../platform/state-file'
import { logError } from '../platform/errors'

const state = z.object({
  version: z.literal(1),
  width: z.int().positive(),
  height: z.int().positive(),
  x: z.int().optional(),
  y: z.int().optional(),
  isMaximized: z.boolean(),
})
type WindowState = z.infer<typeof state>

const INITIAL: WindowState = { version: 1, width: 1360, height: 880, isMaximized: false }
const file = new StateFile(join(dataFolder(process.env), 'window.json'), state, INITIAL)

function isWithin({ x = NaN, y = NaN }: WindowState, area: Rectangle): boolean {
  return (
    x > area.x - 50 &&
    x < area.x + area.width - 100 &&
    y > area.y - 50 &&
    y < area.y + area.height - 100
  )
}

/** A place on a screen that has since been unplugged is forgotten. */
export function savedWindowState(): WindowState {
  try {
    const saved = file.read()
    const isOnScreen = screen.getAllDisplays().some(({ workArea }) => isWithin(saved, workArea))
    return isOnScreen ? saved : { ...saved, x: undefined, y: undefined }
  } catch (error) {
    logError('read the window’s size', error)
    return INITIAL
  }
}

export function saveWindowState(window: BrowserWindow): void {
  try {
    file.write({ version: 1, ...window.getNormalBounds(), isMaximized: window.isMaximized() })
  } catch (error) {
    // A forgotten size is no reason to keep a window from closing.
    logError('save the window’s size', error)
  }
}
