import { marked, named, prefixed, vendor } from './formats'

export const MAIL = [
  vendor(
    'sendgrid_api_key',
    'SendGrid API key',
    'Delete it in SendGrid under Settings, API Keys.',
    prefixed('SG.', '{url:22:16-32}.{url:43:30-64}'),
  ),
  vendor(
    'mailgun_api_key',
    'Mailgun API key',
    'Delete it in Mailgun under API Security.',
    prefixed('key-', '{hex:32}', 'medium'),
    prefixed('pubkey-', '{hex:32}', 'low'),
    named('mailgun', '{hex:32}-{hex:8}-{hex:8} key-{lower:32} {hex:32}'),
  ),
  vendor(
    'mailchimp_api_key',
    'Mailchimp API key',
    'Revoke it in Mailchimp under Extras, API keys.',
    marked('{hex:32}', '-us', '{digits:2:1-2}'),
    named('mandrill', '{url:22:22-25}'),
  ),
  vendor(
    'brevo_api_key',
    'Brevo API key',
    'Delete it in Brevo under SMTP & API.',
    prefixed('xkeysib- xsmtpsib-', '{hex:64}-{alnum:16}'),
  ),
  vendor(
    'postmark_token',
    'Postmark token',
    'Delete it in Postmark, on the API Tokens tab.',
    named('postmark', '{uuid}'),
  ),
  vendor(
    'resend_api_key',
    'Resend API key',
    'Remove it in Resend under API Keys.',
    prefixed('re_', '{alnum:8}_{alnum:24}'),
  ),
  vendor(
    'mailersend_token',
    'MailerSend token',
    'Delete it in MailerSend under API tokens.',
    prefixed('mlsn.', '{hex:64}'),
  ),
  vendor(
    'mailjet_key',
    'Mailjet API key',
    'Reset the secret key in Mailjet under API Key Management.',
    named('mailjet mj_apikey', '{hex:32}'),
  ),
  vendor(
    'sparkpost_api_key',
    'SparkPost API key',
    'Delete it in SparkPost under API Keys.',
    named('sparkpost', '{hex:40}'),
  ),
  vendor(
    'klaviyo_api_key',
    'Klaviyo private key',
    'Delete it in Klaviyo under Settings, API keys.',
    prefixed('pk_', '{hex:34}'),
  ),
  vendor(
    'hubspot_token',
    'HubSpot token',
    "Rotate it in HubSpot, on the private app's Auth tab.",
    prefixed('pat-na1- pat-na2- pat-eu1-', '{uuid}'),
    named('hubspot hapikey', '{uuid}'),
  ),
  vendor(
    'customer_io_key',
    'Customer.io API key',
    'Delete it in Customer.io under API Credentials.',
    named('customerio customer_io', '{hex:32:20-32}'),
  ),
].flat()
