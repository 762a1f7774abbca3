import { type ChartResult, DEFAULT_TRANSPORT, listOf, type Transport } from '@msclint/core';

const DETAILS = ['receives', 'capacity', 'loss', 'timeouts'] as const;

/** Such as "fifo (loss=any)". A setting is left out if it is the default, or is told as an assumption. */
export function channelModels({ transports, assumptions }: ChartResult): string {
  const nameOf = (transport: Transport): string => {
    const details = DETAILS.filter((key) => transport[key] !== DEFAULT_TRANSPORT[key])
      .map((key) => `${key}=${transport[key]}`)
      .filter((detail) => !assumptions.some(({ name }) => name === detail));
    return details.length > 0 ? `${transport.channels} (${details.join(', ')})` : transport.channels;
  };
  return listOf([...new Set(transports.map(nameOf))]);
}
