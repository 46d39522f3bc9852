export const CHANNELS = {
  call: 'perch:call',
  subscribe: 'perch:subscribe',
  push: 'perch:push',
  pickPath: 'perch:pick-path',
  startAtLogin: 'perch:start-at-login',
  notificationsFail: 'perch:notifications-fail',
} as const

/** `new-file` is a file to be written, which need not exist. */
export const PATH_KINDS = ['file', 'folder', 'new-file'] as const
export type PathKind = (typeof PATH_KINDS)[number]

export interface LoginState {
  isOn: boolean
  /** Why it cannot be switched on, if it cannot. */
  obstacle: string | null
}

/** All that the preload script gives the page, as `window.perch`. */
export interface DesktopBridge {
  call(method: string, input: unknown): Promise<unknown>
  subscribe(listener: (message: unknown) => void): void
  pickPath(kind: PathKind): Promise<unknown>
  /** Answers with the state, after changing it if `isOn` is given. */
  startAtLogin(isOn?: boolean): Promise<unknown>
  notificationsFail(): Promise<unknown>
}
