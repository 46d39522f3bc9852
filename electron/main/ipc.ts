import { dialog, ipcMain, type IpcMainInvokeEvent } from 'electron'
import { z } from 'zod'
import { isMethod, schemas, type Reply } from '#shared/api/contract'
import { CHANNELS, PATH_KINDS } from '#shared/api/desktop'
import type { Supervisor } from '../host/supervisor'
import { loginState, setStartAtLogin } from './login'
import { isOwnUrl } from './page'
import type { MainWindow } from './window'
import { dataFolder } from '../platform/places'
import { recordAction } from '../state/logs'
import { notificationsFail } from './notifications'

export function connectWindow(window: MainWindow, supervisor: Supervisor): void {
  function isFromOurPage({ sender, senderFrame }: IpcMainInvokeEvent): boolean {
    return window.owns(sender) && senderFrame === sender.mainFrame && isOwnUrl(senderFrame.url)
  }

  function handle(channel: string, handler: (...args: unknown[]) => unknown): void {
    ipcMain.handle(channel, (event, ...args: unknown[]) => {
      if (!isFromOurPage(event)) throw new Error('Refused: the sender is not Perch’s own page.')
      return handler(...args)
    })
  }

  handle(CHANNELS.call, (method, input): Reply | Promise<Reply> => {
    if (!isMethod(method)) return { ok: false, error: 'No such method.' }
    const checked = schemas[method].input.safeParse(input)
    if (!checked.success)
      return { ok: false, error: `Bad input for ${method}: ${z.prettifyError(checked.error)}` }
    return supervisor.call(method, checked.data, 'window')
  })

  handle(CHANNELS.subscribe, () => {
    window.onPageListening()
    window.send({ type: 'monitor', state: supervisor.state })
  })

  handle(CHANNELS.pickPath, async (input) => {
    const kind = z.enum(PATH_KINDS).parse(input)
    if (kind === 'new-file') {
      const { canceled, filePath } = await dialog.showSaveDialog(window.current!, {
        properties: ['createDirectory', 'showOverwriteConfirmation'],
      })
      return canceled ? null : filePath
    }
    const wanted = kind === 'file' ? 'openFile' : 'openDirectory'
    const { filePaths } = await dialog.showOpenDialog(window.current!, {
      properties: [wanted, 'showHiddenFiles'],
    })
    return filePaths[0] ?? null
  })

  handle(CHANNELS.startAtLogin, (isOn) => {
    if (isOn !== undefined) {
      setStartAtLogin(z.boolean().parse(isOn))
      recordAction(dataFolder(process.env), {
        type: 'start-at-login',
        origin: 'window',
        subject: { isOn },
      })
    }
    return loginState()
  })

  handle(CHANNELS.notificationsFail, notificationsFail)

  supervisor.subscribe((push) => window.send(push))
}
