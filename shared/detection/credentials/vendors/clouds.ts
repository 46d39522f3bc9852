import { certain, inUrl, marked, matching, named, prefixed, vendor } from './formats'

export const CLOUDS = [
  vendor(
    'aws_access_key',
    'AWS access key ID',
    // No word starts like this, so a key that happens to read like one still counts.
    certain(prefixed('AKIA', '{upper:16}')),
    prefixed('ASIA ABIA ACCA', '{upper:16}'),
    prefixed('A3T', '{base32:17}'),
  ),
  vendor(
    'aws_secret_key',
    'AWS secret access key',
    named('aws secret_access_key secretaccesskey secret-access-key', '{base64:40}'),
    matching(
      ['akia', 'asia'],
      () =>
        /A[KS]IA[A-Z0-9]{16}["' \t]{0,4}[\s,:;|]["'\s]{0,8}(?<value>[A-Za-z0-9+/]{40})(?![\w+/=])/y,
      { yes: ['deploy,AKIA{base32:16},«{base64:40}»'], no: ['AKIA,{base64:40}'] },
    ),
  ),
  vendor('google_api_key', 'Google API key', prefixed('AIza', '{url:35}')),
  vendor(
    'aws_session_token',
    'AWS session token',
    prefixed(
      'IQoJb3JpZ2lu FwoGZXIvYXdz FQoGZXIvYXdz FQoDYXdz AgoJb3JpZ2lu',
      '{base64:400:60-3000}',
    ),
    named('aws_session aws_security x-amz-security sessiontoken', '{base64:300:100-3000}'),
  ),
  vendor(
    'aws_bedrock_key',
    'Amazon Bedrock API key',
    prefixed('ABSK', '{base64:128:100-300}'),
    prefixed('bedrock-api-key-', '{base64:300:28-3000}'),
  ),
  vendor('aws_appsync_key', 'AWS AppSync API key', prefixed('da2-', '{lower:26}', 'medium')),
  vendor('amazon_mws_token', 'Amazon seller token', prefixed('amzn.mws.', '{uuid}')),
  vendor(
    'amazon_oauth_secret',
    'Login with Amazon secret',
    prefixed('amzn1.oa2-cs.v1.', '{hex:64}'),
    prefixed('Atzr| Atza|', '{url:300:60-2000}'),
  ),
  vendor(
    'google_oauth_secret',
    'Google OAuth client secret',
    prefixed('GOCSPX-', '{url:28:24-40}'),
    named('google_client google_oauth googleclient', '{url:24}'),
  ),
  vendor(
    'google_oauth_token',
    'Google OAuth token',
    prefixed('ya29.', '{any:160:20-2000}'),
    prefixed('1//0', '{url:99:38-200}'),
  ),
  vendor(
    'google_storage_key',
    'Google Cloud Storage HMAC key',
    prefixed('GOOG1', '{upper:56:50-60}', 'medium'),
    named('gs_secret gcs_', '{base64:40}'),
  ),
  vendor(
    'firebase_server_key',
    'Firebase Cloud Messaging key',
    marked('AAAA{url:7}', ':APA91b', '{url:134:100-200}'),
  ),
  vendor(
    'azure_storage_key',
    'Azure Storage account key',
    inUrl('AccountKey=', '{base64:86}'),
    marked('{base64:76}', '+ASt', '{base64:6}'),
    named('azure storage_account storageaccount storage_key storagekey', '{base64:86}'),
  ),
  vendor(
    'azure_shared_access_key',
    'Azure shared access key',
    inUrl('SharedAccessKey= ;AccessKey=', '{base64:43:42-88}'),
    marked('{base64:33}', '+ASb +AEh AIoT +ARm', '{base64:6}'),
  ),
  vendor(
    'azure_sas_token',
    'Azure shared access signature',
    matching(
      ['sig='],
      () =>
        /(?<=[?&;](?:sv|sr|sp|se|spr)=[^\s"']{1,200}[&;])sig=(?<value>[A-Za-z0-9%+/]{43,90}={0,2})(?![\w%])/y,
      {
        yes: ['https://files.blob.core.windows.net/a?sv=2022-11-02&sp=r&sig=«{alnum:43}%3D»'],
        no: ['/download?file=a&sig={alnum:43}'],
      },
    ),
  ),
  vendor(
    'azure_client_secret',
    'Microsoft Entra client secret',
    matching(
      ['7q~', '8q~'],
      () => /(?<=(?<![\w~.-])(?<lead>[\w~.-]{3}))[78]Q~[\w~.-]{31,34}(?![\w~-])/y,
      { yes: ['secret: «{alnum:3}8Q~{url:34}»'], no: ['{alnum:12}8Q~{url:34}'] },
    ),
    named('azure_client arm_client azureclient', '{any:34:32-44}'),
  ),
  vendor(
    'azure_service_key',
    'Azure service key',
    matching(
      ['jqqj9'],
      () =>
        /(?<=(?<![A-Za-z0-9])(?<lead>[A-Za-z0-9]{52}))JQQJ9[9DH](?!\w{18}AZDO)[A-Za-z0-9]{22,32}={0,2}(?!\w)/y,
      {
        yes: ['«{alnum:52}JQQJ99{alnum:26}»', '«{alnum:52}JQQJ9D{alnum:28}==»'],
        no: ['{alnum:52}JQQJ99{alnum:18}AZDO{alnum:4}'],
      },
    ),
    marked('{base64:42}', '+ACR AzSe', '{base64:6}'),
    marked('{base64:33}', 'AzCa AZEG', '{base64:6}'),
    marked('{url:44}', 'AzFu', '{url:6}=='),
    marked('{base64:76}', 'ACDb +ABa +AMC APIM', '{base64:6}'),
    named('azure ocp-apim cosmos', '{hex:32} {alnum:52}'),
  ),
  vendor(
    'azure_devops_token',
    'Azure DevOps token',
    marked('{alnum:76:75-76}', 'AZDO', '{alnum:4:4-5}'),
    named('devops vsts ado_pat', '{lower:52}'),
  ),
  vendor(
    'alibaba_access_key',
    'Alibaba Cloud AccessKey',
    prefixed('LTAI', '{alnum:20:12-22}'),
    named('alibaba aliyun alicloud accesskeysecret access_key_secret', '{alnum:30}'),
  ),
  vendor(
    'tencent_cloud_key',
    'Tencent Cloud API key',
    prefixed('AKID', '{alnum:32}'),
    named('tencent qcloud', '{alnum:32}'),
  ),
  vendor(
    'volcengine_key',
    'Volcengine access key',
    prefixed('AKLT', '{url:43:40-48}'),
    named('volcengine ark_api', '{uuid}'),
  ),
  vendor(
    'yandex_cloud_key',
    'Yandex Cloud key',
    prefixed('AQVN', '{url:36:35-38}'),
    prefixed('y0_ y1_ y2_ y3_', '{url:55:50-70}'),
    matching(
      ['yandex'],
      () => /yandex[\w .-]{0,40}["' :=]{1,8}(?<value>t1\.[\w=-]{20,300}\.[\w=-]{86,88})/iy,
      { yes: ['YANDEX_IAM=«t1.{url:120}.{url:86}»'], no: ['yandex = t1.name'] },
    ),
    named('yandex', 'YC{url:38}'),
  ),
  vendor('ibm_cloud_key', 'IBM Cloud API key', named('ibm watson', '{url:44:42-44}')),
  vendor(
    'digitalocean_token',
    'DigitalOcean token',
    prefixed('dop_v1_ doo_v1_ dor_v1_', '{hex:64}'),
    named('digitalocean digital_ocean do_token do_api do_spaces', '{hex:64} {base64:43}'),
  ),
  vendor(
    'cloudflare_token',
    'Cloudflare API token',
    prefixed('cfut_ cfat_ cfk_', '{alnum:48:40-64}'),
    prefixed('v1.0-', '{hex:24}-{hex:146:100-160}'),
    named('cloudflare cf_api cf_token', '{url:40} {hex:37}'),
  ),
  vendor(
    'heroku_api_key',
    'Heroku API key',
    prefixed('HRKU-', '{url:60:36-80}'),
    named('heroku', '{uuid} {hex:40}'),
  ),
  vendor(
    'vercel_token',
    'Vercel token',
    prefixed('vcp_ vci_ vca_ vcr_ vck_', '{url:56:48-80}'),
    prefixed('vercel_blob_rw_', '{alnum:16}_{alnum:30:24-40}'),
    named('vercel', '{alnum:24}'),
  ),
  vendor(
    'netlify_token',
    'Netlify token',
    prefixed('nfp_ nfc_ nfo_ nfu_ nfb_', '{alnum:36:32-44}'),
    named('netlify', '{url:43:40-46} {hex:64}'),
  ),
  vendor(
    'flyio_token',
    'Fly.io token',
    prefixed('fo1_', '{url:43}'),
    prefixed('fm1a_ fm1r_ fm2_', '{base64:200:80-3000}'),
  ),
  vendor('render_api_key', 'Render API key', prefixed('rnd_', '{alnum:28:26-34}')),
  vendor('railway_token', 'Railway token', named('railway', '{uuid}')),
  vendor('deno_token', 'Deno Deploy token', prefixed('ddp_ ddo_', '{alnum:36:32-44}')),
  vendor('linode_token', 'Linode token', named('linode', '{hex:64}')),
  vendor('vultr_api_key', 'Vultr API key', named('vultr', '{upper:36}')),
  vendor('hetzner_token', 'Hetzner token', named('hetzner hcloud', '{alnum:64} {alnum:32}')),
  vendor('scaleway_key', 'Scaleway API key', named('scaleway scw_', '{uuid}')),
  vendor('scalingo_token', 'Scalingo token', prefixed('tk-us-', '{url:48}')),
  vendor('fastly_token', 'Fastly API token', named('fastly', '{url:32}')),
  vendor(
    'akamai_token',
    'Akamai API client token',
    // The client's host name has the same form.
    matching(['akab-'], () => /(?<![\w-])akab-[a-z0-9]{16}-[a-z0-9]{16}(?!\.?\w)/y, {
      yes: ['client_token = «akab-{lower:16}-{lower:16}»'],
      no: ['host = akab-{lower:16}-{lower:16}.luna.akamaiapis.net'],
    }),
  ),
  vendor('openshift_token', 'OpenShift token', prefixed('sha256~', '{url:43}')),
  vendor('upcloud_token', 'UpCloud token', prefixed('ucat_', '{alnum:26:24-32}')),
  vendor(
    'exoscale_key',
    'Exoscale API key',
    prefixed('EXO', '{hex:24:24-30}', 'medium'),
    named('exoscale', '{url:43:40-60}'),
  ),
  vendor('val_town_token', 'Val Town token', prefixed('vtwn_', '{url:28:20-80}')),
  vendor('zuplo_api_key', 'Zuplo API key', prefixed('zpka_', '{lower:32}_{hex:8}')),
].flat()
