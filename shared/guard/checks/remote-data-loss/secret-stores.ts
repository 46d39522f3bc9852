import { tableCheck } from './table-check'

export const secretStoreDelete = tableCheck({
  id: 'secret_store_delete',
  explanation: {
    title: 'Deleting from a secret store',
    meaning:
      'The command deletes secrets or keys, or revokes them. Services that use them stop working, and data that a deleted key encrypted cannot be read again.',
    advice: 'Check what still uses the secret, and that a copy exists.',
  },
  examples: {
    hits: ['vault kv destroy -versions=1 secret/shop', 'aws kms schedule-key-deletion --key-id 1'],
    passes: ['vault kv list secret/', 'op item list'],
  },
  table: {
    'Would delete or revoke secrets or keys': {
      'vault bao':
        'delete, * delete|destroy, kv metadata delete, secrets|auth|audit disable, token|lease revoke, operator seal',
      aws: 'secretsmanager|kms|ssm delete-*|schedule-key-deletion|disable-key|remove-regions-from-replication',
      gcloud: '.. secrets|kms .. delete|destroy|disable',
      az: 'keyvault .. delete|purge',
      'op bw bws doppler infisical chamber akeyless berglas credstash lpass': '.. DELETE|delete-*',
      'pass gopass': 'rm|remove|delete',
      security: 'delete-keychain|delete-*-password|delete-identity',
      'gpg gpg2': '--delete-secret-key*|--delete-secret-and-public-key*',
      certbot: 'delete|revoke',
    },
  },
})
