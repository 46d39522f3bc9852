import type { DesktopBridge } from '#shared/api/desktop'

declare global {
  interface Window {
    perch?: DesktopBridge
  }
}

export type Link = 'connecting' | 'connected' | 'lost' | 'unauthorised'

export interface Transport {
  send: (method: string, input: unknown) => Promise<unknown>
  listen: (onMessage: (message: unknown) => void, onLink: (link: Link) => void) => void
}

const RECONNECT_MS = 1000

function desktopTransport(bridge: DesktopBridge): Transport {
  return {
    send: (method, input) => bridge.call(method, input),
    listen(onMessage, onLink) {
      bridge.subscribe(onMessage)
      onLink('connected')
    },
  }
}

/** Moves the token out of the address bar, where history and screen sharing would keep it. */
function takeToken(): void {
  const token = new URLSearchParams(location.hash.slice(1)).get('token')
  if (!token) return
  sessionStorage.setItem('token', token)
  history.replaceState(null, '', location.pathname)
}

async function readLines(
  body: NonNullable<Response['body']>,
  onLine: (line: string) => void,
): Promise<void> {
  const reader = body.pipeThrough(new TextDecoderStream()).getReader()
  let rest = ''
  for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
    const lines = (rest + chunk.value).split('\n')
    rest = lines.pop()!
    lines.forEach(onLine)
  }
}

function browserTransport(): Transport {
  takeToken()
  // This listener is the first, so the token is gone before the address is read as a place.
  addEventListener('popstate', takeToken)
  const headers = () => ({ authorization: `Bearer ${sessionStorage.getItem('token') ?? ''}` })

  const listen: Transport['listen'] = (onMessage, onLink) => {
    const readStream = async (): Promise<Link> => {
      const response = await fetch('/api/stream', { headers: headers() })
      if (response.status === 401) return 'unauthorised'
      if (!response.ok || !response.body) return 'lost'
      onLink('connected')
      await readLines(response.body, (line) => onMessage(JSON.parse(line)))
      return 'lost'
    }
    void readStream()
      .catch((error: unknown): Link => {
        console.error('The stream of changes broke.', error)
        return 'lost'
      })
      .then(onLink)
      .then(() => setTimeout(() => listen(onMessage, onLink), RECONNECT_MS))
  }

  return {
    listen,
    async send(method, input) {
      const request = { method: 'POST', headers: headers(), body: JSON.stringify(input) }
      const response = await fetch(`/api/${method}`, request).catch((cause: unknown) => {
        throw new Error('Perch cannot be reached.', { cause })
      })
      // The caller says in words that the answer cannot be read.
      const answer: unknown = await response.json().catch((error: unknown) => {
        console.error(`The answer to ${method} is not JSON.`, error)
        return null
      })
      return answer
    },
  }
}

export const transport = window.perch ? desktopTransport(window.perch) : browserTransport()
