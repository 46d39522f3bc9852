export { TripBanner } from './TripBanner'
export { TripwiresScreen } from './TripwiresScreen'
export { NewDecoy } from './NewDecoy'
