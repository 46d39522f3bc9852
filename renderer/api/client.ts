import { z } from 'zod'
import { create } from 'zustand'
import { typedCall } from '#shared/api/contract'
import type { LoginState, PathKind } from '#shared/api/desktop'
import { push, type MonitorState, type View } from '#shared/api/push'
import { transport, type Link } from './transport'

/** Ranges such as "the last hour" move even while nothing happens. */
const REFRESH_MS = 15_000

export const call = typedCall(transport.send)

interface Connection {
  link: Link
  monitor: MonitorState
}

export const useConnection = create<Connection>(() => ({
  link: 'connecting',
  monitor: { phase: 'starting', restarts: 0, reason: null },
}))

export const isOnline = ({ link, monitor }: Connection) =>
  link === 'connected' && monitor.phase === 'running'
export const useIsOnline = () => useConnection(isOnline)

function channel<Message>() {
  const listeners = new Set<(message: Message) => void>()
  return {
    emit: (message: Message) => listeners.forEach((listener) => listener(message)),
    on(listener: (message: Message) => void): () => void {
      listeners.add(listener)
      return () => void listeners.delete(listener)
    },
  }
}

export const changes = channel<void>()
export const viewRequests = channel<View>()

const bridge = window.perch
/** The system's file picker, which only the desktop has. */
export const pickPath =
  bridge &&
  (async (kind: PathKind) =>
    z
      .string()
      .nullable()
      .parse(await bridge.pickPath(kind)))

const loginState = z.object({ isOn: z.boolean(), obstacle: z.string().nullable() })
/** Reads or sets the login item, which only the desktop has. */
export const startAtLogin =
  bridge &&
  (async (isOn?: boolean): Promise<LoginState> => loginState.parse(await bridge.startAtLogin(isOn)))

export function connect(): void {
  transport.listen(
    (raw) => {
      const message = push.parse(raw)
      if (message.type === 'changed') changes.emit()
      else if (message.type === 'open') viewRequests.emit(message.view)
      else useConnection.setState({ monitor: message.state })
    },
    (link) => useConnection.setState({ link }),
  )
  setInterval(() => changes.emit(), REFRESH_MS)
}
