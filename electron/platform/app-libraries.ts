import { createRequire } from 'node:module'
import { APP_FILES } from './app-files'
import { librariesFrom } from './libraries'

export const libraries = librariesFrom(createRequire(APP_FILES.guard))
