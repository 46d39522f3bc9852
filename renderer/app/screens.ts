import {
  Activity,
  Blocks,
  Bot,
  Crosshair,
  Droplets,
  History,
  ListChecks,
  Scale,
  Settings,
  Stethoscope,
  type LucideIcon,
} from 'lucide-react'
import type { Screen } from '#shared/api/push'

/** In the sidebar's order. */
export const SCREEN_ITEMS: { screen: Screen; label: string; icon: LucideIcon }[] = [
  { screen: 'live', label: 'Live', icon: Activity },
  { screen: 'agents', label: 'Agents', icon: Bot },
  { screen: 'leaks', label: 'Leaks', icon: Droplets },
  { screen: 'tripwires', label: 'Tripwires', icon: Crosshair },
  { screen: 'history', label: 'History', icon: History },
  { screen: 'checkup', label: 'Check-up', icon: Stethoscope },
  { screen: 'inventory', label: 'Inventory', icon: Blocks },
  { screen: 'policy', label: 'Policy', icon: Scale },
  { screen: 'setup', label: 'Set up', icon: ListChecks },
  { screen: 'settings', label: 'Settings', icon: Settings },
]
