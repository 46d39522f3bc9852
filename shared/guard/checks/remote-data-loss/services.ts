import { tableCheck } from './table-check'

export const serviceDelete = tableCheck({
  id: 'service_delete',
  explanation: {
    title: 'Deleting from an online service',
    meaning:
      'The command deletes or switches off something in a service for DNS, content delivery, search, monitoring, e-mail, payments, feature flags, sign-in or API gateways.',
    advice: 'Check that it is aimed at a test account, and export the settings first.',
  },
  examples: {
    hits: [
      'aws route53 delete-hosted-zone --id Z1',
      'stripe customers delete cus_1',
      'deck gateway reset',
    ],
    passes: ['stripe customers list', 'deck gateway diff'],
  },
  table: {
    'Would delete DNS or content delivery settings, which can take a site off the network': {
      aws: 'route53|route53domains|cloudfront delete-*, route53 change-resource-record-sets --change-batch=**DELETE**',
      gcloud: '.. dns .. delete',
      cli53: 'delete|rrdelete|rrpurge',
      'flarectl cloudflared dnsimple akamai pdnsutil': '.. delete|delete-zone|clear-zone',
      fastly: '.. delete, purge --all',
      'octodns-sync': '--doit --force',
    },
    'Would empty the cache of a content delivery network': {
      aws: '~ cloudfront create-invalidation',
      fastly: '~ purge',
    },
    'Would delete a search index or its documents': {
      'algolia meilisearch typesense opensearch-cli ecctl solr': '.. delete|clear|shutdown',
      curator_cli: 'delete_*|delete-*',
    },
    'Would delete monitoring or its records, so that faults go unseen': {
      aws: 'logs|cloudwatch|cloudtrail delete-*|stop-logging|disable-alarm-actions',
      'sentry-cli datadog-ci dog dogshell newrelic pd grr grafanactl mimirtool cortextool checkly axiom':
        '.. DELETE|destroy|*:delete|mute_all',
      'grafana-cli': '~ plugins remove|uninstall',
      splunk: 'remove|clean',
    },
    'Would delete e-mail or messaging settings, such as senders and lists': {
      aws: 'ses|sesv2 delete-*',
      'twilio postmark resend': '.. delete|remove|*:remove|*:delete !profiles:remove',
    },
    'Would delete or cancel records of customers and payments': {
      stripe: '.. delete|cancel|void_invoice, refunds create',
    },
    'Would delete feature flags that running code may rely on': {
      'ldcli flipt configcat': '.. delete|delete-*|archive|rm',
    },
    'Would delete users or sign-in settings': { 'auth0 okta kcadm workos': '.. delete|rm' },
    'Would delete the routes or settings of an API gateway': {
      aws: 'apigateway|apigatewayv2 delete-*',
      deck: '.. reset, ~ .. sync',
      'apigeecli apigee kongctl tyk kumactl': '.. delete|undeploy',
      kong: 'migrations reset',
    },
  },
})
