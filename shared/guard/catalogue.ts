import { CHECKS } from './checks'
import type { Check } from './checks/check'
import { RISK_CLASSES, type RiskClass, type RiskRule } from './risk-policy'

const isRiskRule = (check: Check): check is Check & RiskRule =>
  check.class !== undefined && check.response !== 'halt'

/** The checks whose response the user can set. */
export const RISK_RULES = CHECKS.filter(isRiskRule)

export const isRiskClass = (name: string): name is RiskClass => Object.hasOwn(RISK_CLASSES, name)

export const CLASS_IDS = Object.keys(RISK_CLASSES).filter(isRiskClass)

/** Whether a response can be set for this name. */
export const isSettable = (name: string) =>
  isRiskClass(name) || RISK_RULES.some(({ id }) => id === name)
