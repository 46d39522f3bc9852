export type Platform = 'linux' | 'mac' | 'windows'
