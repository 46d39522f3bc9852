import { tableCheck } from './table-check'

export const objectStoreDelete = tableCheck({
  id: 'object_store_delete',
  explanation: {
    title: 'Deleting from an object store',
    meaning:
      'The command deletes buckets or stored objects, or syncs in a way that deletes whatever the source lacks.',
    advice: 'Run it as a dry run first, and check whether the bucket keeps versions.',
  },
  examples: {
    hits: ['aws s3 rm s3://shop --recursive', 'rclone sync out remote:site'],
    passes: ['aws s3 sync out s3://site', 'aws s3 rm s3://shop --recursive --dryrun'],
  },
  table: {
    'Would delete buckets or stored objects': {
      aws: 's3 rb|rm, ~ s3 mv, s3api|s3control|glacier delete-* !delete-object-tagging',
      gcloud: '.. storage rm, .. storage .. delete',
      gsutil: 'rm|rb',
      az: 'storage .. delete|delete-batch|remove',
      azcopy: 'remove|rm',
      's3cmd s4cmd s5cmd ossutil coscli obsutil': 'rb|rm|del',
      'mc mcli': 'rb|rm !--fake, admin user|group|policy remove|rm',
      rclone: 'purge|delete|deletefile|cleanup|rmdirs|dedupe !-n, ~ move !-n',
      b2: 'rm|delete-*, bucket|file delete',
      swift: 'delete',
      'hdfs hadoop': 'dfs|fs -rm|-rmr|-expunge, namenode -format',
      ceph: 'osd pool delete|rm, osd purge|destroy, fs .. rm',
      'rados rbd radosgw-admin': '.. rm|remove|purge|rmpool',
      'hf huggingface-cli': 'repo|repos|repo-files .. delete',
    },
    'Would delete every object at the destination that the source does not have': {
      aws: 's3 sync --delete',
      gcloud: '.. storage rsync --delete-unmatched-destination-objects',
      gsutil: 'rsync -d !-n',
      azcopy: 'sync --delete-destination',
      az: 'storage blob sync --delete-destination',
      's3cmd s5cmd': 'sync --delete-removed|--delete !-n',
      'mc mcli': 'mirror --remove !--fake',
      rclone: 'sync !-n',
      b2: 'sync --delete',
    },
  },
})
