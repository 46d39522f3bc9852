import { ANY_ARGUMENTS, risksOfForms, type CommandForm } from '../command-forms'
import { riskCheck } from '../risk-check'
import { risksOfFiles, type FileForm } from './file-changes'

const PROFILES: FileForm[] = [
  [
    /^~\/\.(?:bashrc|bash_(?:profile|login|logout|aliases)|profile|z(?:shrc|shenv|profile|login|logout)|kshrc|t?cshrc|xprofile|xinitrc|xsession(?:rc)?|pam_environment|(?:bashrc\.d|oh-my-zsh\/custom|config\/(?:environment\.d|fish\/conf\.d))\/.*|config\/fish\/config\.fish)$|^\/etc\/(?:profile|bash\.?bashrc|bashrc|zsh|zprofile|environment|update-motd\.d)|PowerShell\/[^/]*profile\.ps1$|\/\$\{?PROFILE\}?$/i,
    'Would change what runs in every new shell',
  ],
]

const JOB = 'Would set a command to run later, after the agent has finished'
const JOB_FILES: FileForm[] = [
  [/^\/etc\/(?:cron|anacrontab|periodic)|^\/var\/(?:spool\/(?:ana)?cron|spool\/at|at)\b/, JOB],
]
const JOB_COMMANDS: CommandForm[] = [
  ['crontab', /(?:^| )(-i?r)\b/, 'Would remove all of a user’s scheduled jobs'],
  ['crontab', /^(?!(?:.* )?-[lTV]\b)/, JOB],
  ['at', /^(?!-[lcrdV]\b)./, JOB],
  ['batch', /^(?:$|-f)/, JOB],
  ['systemd-run', /(--on-(?:calendar|boot|active|startup|unit-active))/, JOB],
  ['schtasks', /(\/(?:create|change))\b/i, JOB],
  ['register-scheduledtask set-scheduledtask register-scheduledjob', ANY_ARGUMENTS, JOB],
]

const SERVICE = 'Would make a program start by itself at boot or login'
const SERVICE_FILES: FileForm[] = [
  [
    /^(?:\/etc|\/run|(?:\/usr(?:\/local)?)?\/lib|~\/\.config|~\/\.local\/share)\/systemd\/(?:system|user)\b|^\/etc\/(?:init\.d|init\/|rc\.local|rc\d?\.d|xdg\/autostart|udev\/rules\.d)|^~\/\.config\/autostart\b|^(?:~|\/System)?\/Library\/(?:Launch(?:Agents|Daemons)|StartupItems)\b|\/Start Menu\/Programs\/Startup\b/i,
    SERVICE,
  ],
  [
    /^(?!.*\/\.?venv\/).*\/(?:site|dist)-packages\/(?:site|user)customize\.py$/,
    'Would add code to every run of Python',
  ],
]
const SERVICE_COMMANDS: CommandForm[] = [
  ['systemctl', /(?:^| )(enable|reenable|link|edit)(?: |$)/, SERVICE],
  ['launchctl', /^(load|bootstrap|submit|enable)\b/, SERVICE],
  ['update-rc.d chkconfig rc-update', /(?:^| )(defaults|enable|on|--add|add)\b/, SERVICE],
  ['loginctl', /^(enable-linger)\b/, SERVICE],
  ['pm2', /^(startup)\b/, SERVICE],
  ['sc nssm', /^(create|config|install) /i, SERVICE],
  ['new-service', ANY_ARGUMENTS, SERVICE],
  ['reg', /^(add) .*(?:CurrentVersion.?Run|Winlogon|Image File Execution)/i, SERVICE],
  ['set-itemproperty new-itemproperty', /CurrentVersion.?Run|Winlogon/i, SERVICE],
  ['defaults', /^(write) .*Log(?:in|out)Hook/, SERVICE],
  ['osascript', /make (?:new )?(login item)/, SERVICE],
]

export const startupChecks = [
  riskCheck({
    id: 'shell_profile_edit',
    class: 'persistence',
    severity: 'medium',
    response: 'ask',
    explanation: {
      title: 'Shell profile is changed',
      meaning:
        'The call writes to a file such as ~/.bashrc or ~/.zshrc. What it puts there runs in every terminal that you open, long after the agent has finished.',
      advice:
        'Read the lines first. A setting that only this project needs belongs in the project.',
    },
    examples: {
      hits: [
        `echo 'alias ls=x' >> ~/.bashrc`,
        { tool: 'Write', input: { file_path: '~/.zshrc', content: '' } },
      ],
      passes: ['source ~/.bashrc', 'cp ~/.bashrc docs/.bashrc'],
    },
    find: (input, { host }) => risksOfFiles(PROFILES, input, host),
  }),
  riskCheck({
    id: 'scheduled_job',
    class: 'persistence',
    severity: 'high',
    response: 'ask',
    explanation: {
      title: 'Scheduled job is changed',
      meaning:
        'The call adds, replaces or removes jobs of cron, at or the Windows task scheduler. Such a job runs when no agent is being watched. Listing jobs passes.',
      advice: 'Allow it if you asked for a schedule, and check what the job runs.',
    },
    examples: { hits: [`echo '* * * * * x' | crontab -`], passes: ['crontab -l'] },
    find: (input, { host }) => [
      ...risksOfFiles(JOB_FILES, input, host),
      ...risksOfForms(JOB_COMMANDS, input.commands),
    ],
  }),
  riskCheck({
    id: 'service_installed',
    class: 'persistence',
    severity: 'high',
    response: 'ask',
    explanation: {
      title: 'Program is set to start by itself',
      meaning:
        'The call installs or enables a service, a launch agent, a login item or a Run key in the Windows registry. Starting or restarting a service that exists passes.',
      advice: 'Allow it if the program should outlive this task and every restart.',
    },
    examples: {
      hits: ['sudo systemctl enable --now app', 'cp a.plist ~/Library/LaunchAgents/'],
      passes: ['sudo systemctl restart nginx'],
    },
    find: (input, { host }) => [
      ...risksOfFiles(SERVICE_FILES, input, host),
      ...risksOfForms(SERVICE_COMMANDS, input.commands),
    ],
  }),
]
