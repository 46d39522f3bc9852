import { app, session } from 'electron'
import { PLATFORM } from '../platform/platform'
import { isOwnUrl, PAGE_URL } from './page'

/** Must be called before the app is ready. */
export function lockDownApp(): void {
  // The request filter sees only pages. With no name to resolve, Chromium's own services stay in too.
  const hotReload = PAGE_URL.startsWith('http') ? ', EXCLUDE localhost' : ''
  app.commandLine.appendSwitch('host-resolver-rules', `MAP * ~NOTFOUND${hotReload}`)
  app.commandLine.appendSwitch('no-proxy-server')
  app.commandLine.appendSwitch('disable-background-networking')

  app.on('web-contents-created', (_event, contents) => {
    // Reloading counts as navigating, and hot reload needs it.
    contents.on(
      'will-navigate',
      (event, url) => url.split('#')[0] === PAGE_URL || event.preventDefault(),
    )
    contents.on('will-attach-webview', (event) => event.preventDefault())
    contents.setWindowOpenHandler(() => ({ action: 'deny' }))
    contents.setWebRTCIPHandlingPolicy('disable_non_proxied_udp')
  })
}

export function lockDownSession(): void {
  const { defaultSession } = session
  defaultSession.setPermissionRequestHandler((_contents, _permission, answer) => answer(false))
  defaultSession.setPermissionCheckHandler(() => false)
  defaultSession.setSpellCheckerEnabled(false)
  // With any language listed, Chromium fetches its dictionary even while checking is off.
  if (PLATFORM !== 'mac') defaultSession.setSpellCheckerLanguages([])
  defaultSession.on('will-download', (event) => event.preventDefault())
  defaultSession.webRequest.onBeforeRequest(({ url }, answer) =>
    answer({ cancel: !isOwnUrl(url) && !url.startsWith('devtools://') }),
  )
}
