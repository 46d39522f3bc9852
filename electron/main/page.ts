import { app, protocol } from 'electron'
import { staticFile } from '../host/static-files'
import { APP_FILES } from '../platform/app-files'

const devServer = app.isPackaged ? undefined : process.env.ELECTRON_RENDERER_URL

export const PAGE_URL = devServer ? `${devServer}/` : 'perch://app/'

export function isOwnUrl(url: string): boolean {
  const isHotReload = devServer !== undefined && url.startsWith(PAGE_URL.replace('http', 'ws'))
  return url.startsWith(PAGE_URL) || isHotReload
}

/** Must be called before the app is ready. */
export function declareAppProtocol(): void {
  protocol.registerSchemesAsPrivileged([
    { scheme: 'perch', privileges: { standard: true, secure: true } },
  ])
}

export function serveAppProtocol(): void {
  protocol.handle('perch', async ({ url }) => {
    const file = isOwnUrl(url) && (await staticFile(APP_FILES.renderer, new URL(url).pathname))
    return file
      ? new Response(file.body, { headers: file.headers })
      : new Response('', { status: 404 })
  })
}
