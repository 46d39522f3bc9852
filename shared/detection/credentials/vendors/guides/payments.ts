import type { VendorGuide } from '../../rule'

export const PAYMENTS: Record<string, VendorGuide> = {
  stripe_api_key: {
    revoke: 'Rotate it in the Stripe Dashboard under Developers, API keys.',
    page: 'https://dashboard.stripe.com/apikeys',
  },
  stripe_webhook_secret: {
    revoke: "Roll the signing secret on the webhook endpoint's page.",
    page: 'https://dashboard.stripe.com/webhooks',
  },
  square_token: {
    revoke: 'Replace it in the Square Developer Console under Credentials or OAuth.',
    page: 'https://developer.squareup.com/apps',
  },
  paypal_secret: {
    revoke: 'Delete the secret in the PayPal Developer Dashboard under Apps & Credentials.',
    page: 'https://developer.paypal.com/dashboard/applications',
  },
  braintree_token: {
    revoke: 'Delete the key in the Braintree Control Panel under API, or revoke the grant.',
  },
  adyen_api_key: {
    revoke: 'Generate a new key in the Customer Area under Developers, API credentials.',
  },
  razorpay_key: { revoke: 'Regenerate it in the Razorpay Dashboard under API Keys.' },
  flutterwave_key: {
    revoke: 'Generate new keys in the Flutterwave dashboard under Settings, API Keys.',
  },
  mollie_api_key: { revoke: 'Reset it in the Mollie Dashboard under Developers, API keys.' },
  mercado_pago_token: { revoke: 'Renew the credentials in Mercado Pago under Your integrations.' },
  paddle_api_key: { revoke: 'Revoke it in Paddle under Developer tools, Authentication.' },
  gocardless_token: { revoke: 'Disable it in the GoCardless dashboard under Developers.' },
  plaid_secret: {
    revoke:
      "Rotate the secret in the Plaid Dashboard under Keys, or invalidate the item's access token.",
  },
  coinbase_key: { revoke: "Delete it in Coinbase's API settings." },
  binance_key: { revoke: 'Delete it in Binance under API Management.' },
  kraken_key: { revoke: 'Delete it in Kraken under Settings, API.' },
  kucoin_key: { revoke: 'Delete it in KuCoin under API Management.' },
  etherscan_api_key: { revoke: "Delete it on Etherscan's API dashboard." },
  infura_key: { revoke: 'Delete it in the MetaMask Developer dashboard.' },
  alchemy_api_key: { revoke: "Rotate it in the Alchemy dashboard, on the app's page." },
  shopify_token: { revoke: 'Uninstall the app in the Shopify admin, or rotate its credentials.' },
  woocommerce_secret: { revoke: 'Revoke it in WooCommerce under Settings, Advanced, REST API.' },
  etsy_key: { revoke: "Regenerate or delete the app's credentials in Etsy under Your Apps." },
  squarespace_api_key: { revoke: "Revoke it in Squarespace's settings under Developer API Keys." },
  shippo_token: { revoke: "Delete it in Shippo's API settings." },
  easypost_api_key: { revoke: "Disable it in EasyPost's account settings under API Keys." },
  duffel_token: { revoke: 'Delete it in the Duffel dashboard under Developers, Access tokens.' },
  lob_api_key: { revoke: 'Rotate it in the Lob dashboard under Settings, API Keys.' },
  freshbooks_secret: { revoke: "Rotate the app's secret in the FreshBooks developer portal." },
  finicity_secret: { revoke: "Replace the project's credentials in Mastercard Developers." },
  finnhub_api_key: { revoke: 'Regenerate it in the Finnhub dashboard.' },
  polar_token: {
    revoke: "Revoke it in Polar, in the organisation's or account's developer settings.",
    page: 'https://polar.sh/dashboard',
  },
  ebay_secret: {
    revoke: 'Rotate the Cert ID in the eBay developer account under Application Keysets.',
  },
  checkout_secret_key: {
    revoke: 'Delete it in the Checkout.com Dashboard under Developers, Keys.',
  },
  asaas_api_key: { revoke: 'Delete it in Asaas under Integrations, API keys.' },
  mercury_token: { revoke: 'Revoke it in Mercury under Settings, Tokens.' },
  ramp_secret: { revoke: "Rotate it in Ramp's developer settings, on the app's page." },
  xendit_api_key: { revoke: 'Delete it in the Xendit Dashboard under Settings, API Keys.' },
}
