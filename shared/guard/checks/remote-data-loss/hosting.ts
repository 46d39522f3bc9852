import { tableCheck } from './table-check'

export const hostingDelete = tableCheck({
  id: 'hosting_delete',
  explanation: {
    title: 'Deleting a hosted app or database',
    meaning:
      'The command deletes or resets an app, a site, a database or a volume on a hosting platform such as Heroku, Fly.io, Vercel, Cloudflare or Supabase.',
    advice: 'Check which app and environment it is aimed at, and take a backup first.',
  },
  examples: {
    hits: ['heroku pg:reset DATABASE_URL -a shop', 'fly volumes destroy vol_1'],
    harmless: ['supabase db reset'],
    passes: ['vercel ls', 'fly deploy'],
  },
  table: {
    'Would delete or reset a hosted database, with all its data': {
      heroku: 'pg:reset|pg:backups:restore|pg:backups:delete|pg:copy|addons:destroy|addons:remove',
      supabase:
        'db reset --linked|--db-url, migration down --linked|--db-url, ~ db reset, stop --no-backup, .. delete|remove, storage rm, secrets unset',
      'neon neonctl': '.. delete, branches|branch reset|restore',
      'pscale turso xata upstash atlas ticloud ccloud astra tiger fauna': '.. DELETE|drop !config',
      avn: '.. terminate|delete|*-delete',
      convex: 'import --replace|--replace-all, env remove|rm',
    },
    'Would delete a hosted app, or something that it needs to run': {
      heroku:
        'destroy|*:destroy|*:delete|config:unset|domains:remove|domains:clear|certs:remove|access:remove',
      'fly flyctl': '.. destroy|delete|remove|rm, secrets unset, ips release, scale count 0',
      'vercel vc': 'remove|rm, * remove|rm|del',
      'netlify ntl netlify-cli': '*:delete|env:unset|env:remove',
      railway: 'down|delete|rm|remove, * delete|rm|remove|detach',
      wrangler: '~ .. delete --local, .. delete, queues purge, d1 time-travel restore',
      'firebase firebase-tools': '*:delete|*:remove|*:destroy|hosting:disable|ext:uninstall',
      'render koyeb northflank porter qovery aptible scalingo clever convox modal deployctl sanity appwrite shuttle kamal eas':
        '.. delete|destroy|remove|*:delete|*:deprovision|delete-* !config',
      'dokku platform upsun terminus': '*:destroy|*:delete|env:wipe',
      amplify: 'delete, env remove',
      ampx: 'sandbox delete',
      eb: 'terminate',
      copilot: 'app|env|svc|job|pipeline delete',
      cf: 'delete|delete-*|purge-*',
    },
  },
})
