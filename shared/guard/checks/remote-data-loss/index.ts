import { apiDelete } from './api-requests'
import { backupDelete } from './backups'
import { cloudDelete } from './clouds'
import { clusterDelete } from './clusters'
import { codeHostDelete } from './code-hosts'
import { containerDelete } from './containers'
import { databaseDrop } from './databases'
import { forcePush, remoteRefDelete } from './git-push'
import { hostingDelete } from './hosting'
import { infrastructureDestroy } from './infrastructure'
import { destructiveTool } from './mcp-tools'
import { databaseReset } from './migrations'
import { objectStoreDelete } from './object-stores'
import { publishing } from './publishing'
import { queueDelete } from './queues'
import { secretStoreDelete } from './secret-stores'
import { serviceDelete } from './services'

export const remoteDataLossChecks = [
  forcePush,
  remoteRefDelete,
  databaseDrop,
  databaseReset,
  destructiveTool,
  cloudDelete,
  hostingDelete,
  infrastructureDestroy,
  clusterDelete,
  containerDelete,
  objectStoreDelete,
  queueDelete,
  backupDelete,
  secretStoreDelete,
  serviceDelete,
  codeHostDelete,
  apiDelete,
  publishing,
]
