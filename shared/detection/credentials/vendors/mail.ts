import { marked, named, prefixed, vendor } from './formats'

export const MAIL = [
  vendor('sendgrid_api_key', 'SendGrid API key', prefixed('SG.', '{url:22:16-32}.{url:43:30-64}')),
  vendor(
    'mailgun_api_key',
    'Mailgun API key',
    prefixed('key-', '{alnum:32}', 'medium'),
    prefixed('pubkey-', '{hex:32}', 'low'),
    named('mailgun', '{hex:32}-{hex:8}-{hex:8} key-{lower:32} {hex:32}'),
  ),
  vendor(
    'mailchimp_api_key',
    'Mailchimp API key',
    marked('{hex:32}', '-us', '{digits:2:1-2}'),
    named('mandrill', '{url:22:22-25}'),
  ),
  vendor('brevo_api_key', 'Brevo API key', prefixed('xkeysib- xsmtpsib-', '{hex:64}-{alnum:16}')),
  vendor('postmark_token', 'Postmark token', named('postmark', '{uuid}')),
  vendor('resend_api_key', 'Resend API key', prefixed('re_', '{alnum:8}_{alnum:24}')),
  vendor('mailersend_token', 'MailerSend token', prefixed('mlsn.', '{alnum:64:30-100}')),
  vendor('mailjet_key', 'Mailjet API key', named('mailjet mj_apikey', '{hex:32}')),
  vendor('sparkpost_api_key', 'SparkPost API key', named('sparkpost', '{hex:40}')),
  vendor(
    'klaviyo_api_key',
    'Klaviyo private key',
    prefixed('pk_', '{hex:34}'),
    named('klaviyo', 'pk_{alnum:34}'),
  ),
  vendor(
    'hubspot_token',
    'HubSpot token',
    prefixed('pat-na1- pat-na2- pat-na3- pat-eu1- pat-ap1-', '{uuid}'),
    named('hubspot hapikey', '{uuid}'),
  ),
  vendor(
    'customer_io_key',
    'Customer.io API key',
    named('customerio customer_io', '{hex:32:20-32}'),
  ),
  vendor('nylas_api_key', 'Nylas API key', prefixed('nyk_', '{url:67}')),
].flat()
