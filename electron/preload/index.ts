import { contextBridge, ipcRenderer } from 'electron'
import { CHANNELS, type DesktopBridge } from '#shared/api/desktop'

const bridge: DesktopBridge = {
  call: (method, input) => ipcRenderer.invoke(CHANNELS.call, method, input),
  pickPath: (kind) => ipcRenderer.invoke(CHANNELS.pickPath, kind),
  startAtLogin: (isOn) => ipcRenderer.invoke(CHANNELS.startAtLogin, isOn),
  notificationsFail: () => ipcRenderer.invoke(CHANNELS.notificationsFail),
  subscribe(listener) {
    ipcRenderer.on(CHANNELS.push, (_event, message: unknown) => listener(message))
    void ipcRenderer.invoke(CHANNELS.subscribe)
  },
}

contextBridge.exposeInMainWorld('perch', bridge)
