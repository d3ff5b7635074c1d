// Importing this module lets a widget run and draw scenarios that have a bridge.
import '../../engine/two-brokers/install.ts';
import { OPTIONAL_VIEWS } from '../stage/optional-views.ts';
import { BridgedBrokers } from './BridgedBrokers.tsx';

OPTIONAL_VIEWS.bridge = BridgedBrokers;
