import { join } from 'node:path'
import { BrowserWindow, nativeTheme, type WebContents } from 'electron'
import { CHANNELS } from '#shared/api/desktop'
import type { Push, View } from '#shared/api/push'
import { APP_FILES } from '../platform/app-files'
import { PAGE_URL } from './page'
import { savedWindowState, saveWindowState } from './window-state'

/** The one window. Closing it frees its memory, and Perch goes on in the tray. */
export class MainWindow {
  current: BrowserWindow | null = null
  private isListening = false
  private wantedView: View | undefined

  show(view?: View): void {
    const window = (this.current ??= this.create())
    if (window.isMinimized()) window.restore()
    window.show()
    this.wantedView = view
    this.sendWantedView()
  }

  owns(contents: WebContents): boolean {
    return contents === this.current?.webContents
  }

  onPageListening(): void {
    this.isListening = true
    this.sendWantedView()
  }

  send(push: Push): void {
    if (this.isListening) this.current?.webContents.send(CHANNELS.push, push)
  }

  private sendWantedView(): void {
    if (!this.isListening || !this.wantedView) return
    this.send({ type: 'open', view: this.wantedView })
    this.wantedView = undefined
  }

  private create(): BrowserWindow {
    const { x, y, width, height, isMaximized } = savedWindowState()
    const window = new BrowserWindow({
      x,
      y,
      width,
      height,
      minWidth: 900,
      minHeight: 600,
      title: 'Perch',
      icon: join(APP_FILES.resources, 'icon.png'),
      backgroundColor: nativeTheme.shouldUseDarkColors ? '#121316' : '#f6f6f7',
      webPreferences: {
        preload: APP_FILES.preload,
        sandbox: true,
        contextIsolation: true,
        nodeIntegration: false,
        spellcheck: false,
      },
    })
    if (isMaximized) window.maximize()
    window.on('close', () => {
      this.isListening = false
      saveWindowState(window)
    })
    window.on('closed', () => (this.current = null))
    window.webContents.on('render-process-gone', (_event, { reason }) => {
      this.isListening = false
      if (reason !== 'clean-exit' && reason !== 'launch-failed') window.reload()
    })
    void window.loadURL(PAGE_URL)
    return window
  }
}
