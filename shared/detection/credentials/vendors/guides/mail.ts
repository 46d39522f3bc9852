import type { VendorGuide } from '../../rule'

export const MAIL: Record<string, VendorGuide> = {
  sendgrid_api_key: {
    title: 'SendGrid API key',
    revoke: 'Delete it in SendGrid under Settings, API Keys.',
    page: 'https://app.sendgrid.com/settings/api_keys',
  },
  mailgun_api_key: {
    title: 'Mailgun API key',
    revoke: 'Delete it in Mailgun under API Security.',
    page: 'https://app.mailgun.com/settings/api_security',
  },
  mailchimp_api_key: {
    title: 'Mailchimp API key',
    revoke: 'Revoke it in Mailchimp under Extras, API keys.',
    page: 'https://admin.mailchimp.com/account/api/',
  },
  brevo_api_key: {
    title: 'Brevo API key',
    revoke: 'Delete it in Brevo under SMTP & API.',
  },
  postmark_token: {
    title: 'Postmark token',
    revoke: 'Delete it in Postmark, on the API Tokens tab.',
  },
  resend_api_key: {
    title: 'Resend API key',
    revoke: 'Remove it in Resend under API Keys.',
    page: 'https://resend.com/api-keys',
  },
  mailersend_token: {
    title: 'MailerSend token',
    revoke: 'Delete it in MailerSend under API tokens.',
  },
  mailjet_key: {
    title: 'Mailjet API key',
    revoke: 'Reset the secret key in Mailjet under API Key Management.',
  },
  sparkpost_api_key: {
    title: 'SparkPost API key',
    revoke: 'Delete it in SparkPost under API Keys.',
  },
  klaviyo_api_key: {
    title: 'Klaviyo private key',
    revoke: 'Delete it in Klaviyo under Settings, API keys.',
  },
  hubspot_token: {
    title: 'HubSpot token',
    revoke: "Rotate it in HubSpot, on the private app's Auth tab.",
  },
  customer_io_key: {
    title: 'Customer.io API key',
    revoke: 'Delete it in Customer.io under API Credentials.',
  },
  nylas_api_key: {
    title: 'Nylas API key',
    revoke: 'Delete it in the Nylas Dashboard under API Keys.',
  },
}
