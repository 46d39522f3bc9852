const ORIGINS = new Map([
  ['window', 'from the window'],
  ['browser', 'from a browser'],
  ['tray', 'from the tray'],
  ['cli', 'from the command line'],
  ['guard', 'by the guard'],
  ['monitor', 'by the monitor'],
])

export function originLabel(origin: string): string {
  return ORIGINS.get(origin) ?? ''
}
