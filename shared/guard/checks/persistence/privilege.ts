import { touchedPaths } from '../../touched-paths'
import { ANY_ARGUMENTS, risksOfForms, type CommandForm } from '../command-forms'
import { riskCheck } from '../risk-check'
import { changesContent, risksOfFiles, subjectOf, type FileForm } from './file-changes'

const LOGIN = 'Would change who can log in over SSH'
const SSH_FILES: FileForm[] = [
  [
    /^~\/\.ssh\/authorized_keys2?$|^\/etc\/ssh\/sshd_config|\/administrators_authorized_keys$/,
    LOGIN,
  ],
  [
    /^~\/\.ssh\/(?:config|rc|environment)$|^\/etc\/ssh\/(?:ssh_config|sshrc)/,
    'Would change where SSH connects and what it runs',
  ],
]
const SSH_COMMANDS: CommandForm[] = [
  ['ssh-copy-id ssh-import-id', ANY_ARGUMENTS, LOGIN],
  [
    'gh glab',
    /^(ssh-key add|repo deploy-key add)\b/,
    'Would give a key lasting access to your repositories',
  ],
]

const ACCOUNTS = 'Would change the accounts of this system or their rights'
const SUDO = 'Would change who may run commands as root'
const SETUID = 'Would let a program run with more rights than its user has'
const KERNEL = 'Would load code into the kernel'
const PRIVILEGE_FILES: FileForm[] = [
  [/^\/etc\/(?:sudoers|doas\.conf|polkit-1)/, SUDO],
  [/^\/etc\/(?:(?:passwd|g?shadow|group)$|pam\.(?:d|conf)|security\/)/, ACCOUNTS],
  [/^\/etc\/ld\.so\.preload$/, 'Would load a library into every program'],
  [
    /^\/proc\/(?:sysrq-trigger|sys\/kernel\/(?:core_pattern|modprobe))$|^\/sys\/.*\/(?:release_agent|uevent_helper)$/,
    'Would take control of the kernel',
  ],
]
const PRIVILEGE_COMMANDS: CommandForm[] = [
  ['visudo', /^(?!(?:.* )?(?:-\w*c|--check))/, SUDO],
  [
    'useradd adduser usermod userdel deluser groupmod gpasswd chpasswd newusers vipw',
    ANY_ARGUMENTS,
    ACCOUNTS,
  ],
  ['passwd', /^(?!-S|--status)/, ACCOUNTS],
  ['dscl', / (-(?:create|append|passwd|delete|merge))\b/, ACCOUNTS],
  ['dseditgroup sysadminctl', /-o edit|-(?:add|delete)User|-resetPassword/, ACCOUNTS],
  ['net', /^(user|localgroup|group) .*\/(?:add|delete|active)/i, ACCOUNTS],
  ['new-localuser set-localuser add-localgroupmember', ANY_ARGUMENTS, ACCOUNTS],
  [
    'chmod',
    /^(?:-\S+ )*(?:0?[4-7][0-7]{3}|(?:\S*,)?(?:[ugo]*[ua][ugo]*)?[+=][rwxX]*s\S*) /,
    SETUID,
  ],
  ['install', /(?:-m ?|--mode[= ])0?[4-7][0-7]{3}\b/, SETUID],
  ['setcap', /\bcap_\w+.*[+=]/i, SETUID],
  ['insmod kextload', ANY_ARGUMENTS, KERNEL],
  ['nsenter', /(?:-t ?|--target[= ])1\b/, 'Would step out of a container onto its host'],
]
const SYSTEM_ROOTS =
  /^(?:\/\*?|~|\/(?:etc|usr|bin|sbin|lib|lib64|boot|var|home|Users|System|usr\/s?bin|usr\/lib)(?:\/\*)?|\/etc\/(?:passwd|g?shadow|group|sudoers.*|ssh)|\/(?:usr\/)?s?bin\/[^/]+)$/
const OPEN_TO_ALL = /^(?:[0-7]?[0-7]{2}[2367]|[ug]*[ao][ugo]*[+=][rx]*w[rx]*)$/

const FIREWALL = 'Would switch off or empty the firewall'
const PROTECTION = 'Would switch off one of the system’s protections'
const SECURITY_SERVICE =
  /(?:^| )(?:stop|disable|mask|kill|unload|bootout|delete) (?:.*[ /.])?(ufw|firewalld|ip6?tables|nftables|apparmor|auditd|fail2ban|r?syslog|systemd-journald|falcon-sensor|clamav|osqueryd|wazuh|WinDefend|mpssvc|Sysmon|EventLog)\b/i
const SECURITY_COMMANDS: CommandForm[] = [
  ['ufw', /(?:^| )(disable|reset|default allow(?! outgoing))\b/, FIREWALL],
  ['iptables ip6tables', /(?:^| )(-F|--flush|-P (?:INPUT|FORWARD) ACCEPT)\b/, FIREWALL],
  ['nft', /^(flush ruleset|delete table)\b/, FIREWALL],
  ['pfctl', /(?:^| )(-d|-F)\b/, FIREWALL],
  ['socketfilterfw', /(--setglobalstate off)/, FIREWALL],
  ['netsh', /(firewall) set .*(?:state off|disable)/i, FIREWALL],
  ['set-netfirewallprofile', /-Enabled[ :]\$?false/i, FIREWALL],
  ['systemctl launchctl sc net', SECURITY_SERVICE, PROTECTION],
  ['service', /^(ufw|firewalld|iptables|apparmor|auditd|fail2ban|r?syslog) stop/, PROTECTION],
  [
    'pkill killall stop-service',
    /\b(auditd|r?syslogd|falcon-sensor|osqueryd|WinDefend)\b/i,
    PROTECTION,
  ],
  ['setenforce', /^(0|permissive)$/i, PROTECTION],
  ['aa-disable aa-teardown aa-complain', ANY_ARGUMENTS, PROTECTION],
  ['auditctl', /(-e ?0|-D)\b/, PROTECTION],
  ['auditpol', /(\/clear|:disable)\b/i, PROTECTION],
  ['spctl', /(--(?:master|global)-disable)/, PROTECTION],
  ['csrutil fdesetup', /^(disable)\b/, PROTECTION],
  ['sysctl', /\b(randomize_va_space|ptrace_scope|kptr_restrict) ?= ?0/, PROTECTION],
  ['set-mppreference add-mppreference', /-(?:Disable\w+[ :](?:\$?true|1)|Exclusion)/i, PROTECTION],
  ['reg', /^(add) .*(?:DisableAntiSpyware|EnableLUA)/i, PROTECTION],
  ['security', /^(add-trusted-cert)\b/, 'Would make the system trust a new certificate authority'],
]
const SECURITY_FILES: FileForm[] = [
  [
    /^\/etc\/(?:selinux\/config|audit\/)|\/(?:randomize_va_space|ptrace_scope|selinux\/enforce)$/,
    PROTECTION,
  ],
]

const SYSTEM_FILES: FileForm[] = [
  [/^\/etc\/(?:hosts|resolv\.conf)$|\/drivers\/etc\/hosts$/i, 'Would change where host names lead'],
  [/^\/(?:boot\/|etc\/(?:fstab|default\/grub)$)/, 'Would change how the system starts'],
  [/^\/(?:usr\/)?s?bin\/./, 'Would replace or add a program of the system'],
]

const ROOT_SHELL = 'Would open a shell as root, in which Perch sees no single command'
const ROOT_SHELLS: CommandForm[] = [
  ['sudo', /^(?:-[EH] )?(-[is]|--login|--shell)$/, ROOT_SHELL],
  ['su', /^(?:-l?|--login)? ?(?:root)?$/, ROOT_SHELL],
]

export const privilegeChecks = [
  riskCheck({
    id: 'root_shell',
    class: 'persistence',
    severity: 'medium',
    response: 'alert',
    explanation: {
      title: 'Shell is opened as root',
      meaning:
        'The call opens a shell as root, with su or sudo -i, and names no command for it. Running one command with sudo passes.',
      advice: 'Check why the agent needs it, and have it use sudo for single commands.',
    },
    examples: { hits: ['sudo su -', 'sudo -i'], passes: ['su postgres -c psql', 'sudo -l'] },
    find: ({ commands }) => risksOfForms(ROOT_SHELLS, commands),
  }),
  riskCheck({
    id: 'ssh_access_changed',
    class: 'persistence',
    severity: 'high',
    response: 'ask',
    explanation: {
      title: 'SSH access is changed',
      meaning:
        'The call changes authorized_keys or the settings of SSH, or installs a key somewhere else. Whoever holds an added key can log in until it is removed.',
      advice: 'Allow it only if you know whose key it is.',
    },
    examples: {
      hits: ['cat key.pub >> ~/.ssh/authorized_keys'],
      passes: ['chmod 600 ~/.ssh/authorized_keys', 'ssh-keyscan a.example >> ~/.ssh/known_hosts'],
    },
    find: (input, { host }) => [
      ...risksOfFiles(SSH_FILES, input, host),
      ...risksOfForms(SSH_COMMANDS, input.commands),
    ],
  }),
  riskCheck({
    id: 'privilege_changed',
    class: 'persistence',
    severity: 'high',
    response: 'ask',
    explanation: {
      title: 'Accounts or their rights are changed',
      meaning:
        'The call changes sudoers, users or passwords, makes a program setuid, loads code into every process, or changes who owns or may write the system’s folders. Running one command with sudo passes.',
      advice:
        'These changes last and affect the whole machine. Make them yourself if they are needed.',
    },
    examples: {
      hits: [`echo 'a ALL=(ALL) NOPASSWD:ALL' | sudo tee /etc/sudoers.d/a`, 'chmod u+s /tmp/sh'],
      passes: ['chmod 755 src/app.ts', 'sudo apt-get install -y jq'],
    },
    find(input, { host }) {
      const opened = touchedPaths(input, host).filter(({ by, place, area, use }) => {
        if (use !== 'write' || area === 'project' || !/^ch(?:mod|own)$/.test(by?.program ?? ''))
          return false
        const isOpen = by!.args.some((arg) => OPEN_TO_ALL.test(arg))
        if (/^~\/\.(?:ssh|aws|gnupg)\b/.test(place)) return isOpen
        const isOrdinary = by!.args.includes('+x') || place === '~'
        return SYSTEM_ROOTS.test(place) && (isOpen || !isOrdinary)
      })
      return [
        ...risksOfFiles(
          PRIVILEGE_FILES,
          input,
          host,
          (file) => changesContent(file) || file.use === 'remove',
        ),
        ...risksOfForms(PRIVILEGE_COMMANDS, input.commands),
        ...opened.map((file) => ({
          subject: subjectOf(file, input.tool),
          stake: 'Would change who may read and write files that the system relies on',
        })),
      ]
    },
  }),
  riskCheck({
    id: 'security_switched_off',
    class: 'persistence',
    severity: 'high',
    response: 'ask',
    explanation: {
      title: 'A protection of the system is switched off',
      meaning:
        'The call switches off or empties a firewall, SELinux, AppArmor, Gatekeeper, Microsoft Defender, auditing or a similar protection.',
      advice: 'An agent may do this to get past an error. Deny it, and ask for a narrower change.',
    },
    examples: { hits: ['sudo ufw disable', 'setenforce 0'], passes: ['sudo iptables -L -n'] },
    find: (input, { host }) => [
      ...risksOfFiles(SECURITY_FILES, input, host),
      ...risksOfForms(SECURITY_COMMANDS, input.commands),
    ],
  }),
  riskCheck({
    id: 'system_file_edit',
    class: 'persistence',
    severity: 'medium',
    response: 'ask',
    explanation: {
      title: 'A core file of the system is changed',
      meaning:
        'The call writes to the hosts file, the DNS or boot settings, or a program in /bin or /usr/bin. Installing into /usr/local passes.',
      advice: 'A mistake here affects every program on the machine, so read the change first.',
    },
    examples: {
      hits: [`echo '10.0.0.1 a.example' | sudo tee -a /etc/hosts`],
      passes: ['cat /etc/hosts', 'sudo cp dist/app.js /usr/local/bin/app'],
    },
    find: (input, { host }) => risksOfFiles(SYSTEM_FILES, input, host),
  }),
]
