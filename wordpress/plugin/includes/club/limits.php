<?php
/** Keeps requests from coming too fast. They are counted with no lock, so a few more may pass when they race. */

namespace GolfSolitaire;

defined( 'ABSPATH' ) || exit;

const RATE_TRANSIENT = 'golf_solitaire_rate_';

/** A site can change these with the filter golf_solitaire_limits. 0 is no limit. */
const LIMITS = array(
	'posts_a_minute'            => 30,
	'saves_a_minute'            => 120,
	'new_guests_in_ten_minutes' => 300,
	'scores_a_day'              => 0,
);

function limit( string $name ): int {
	return (int) ( apply_filters( 'golf_solitaire_limits', LIMITS )[ $name ] ?? LIMITS[ $name ] );
}

/** Counts a request against $subject, unless it is past the limit. */
function limit_rate( string $name, string $subject, int $seconds = MINUTE_IN_SECONDS ): ?\WP_Error {
	$most = limit( $name );
	if ( ! $most ) {
		return null;
	}
	$transient = RATE_TRANSIENT . wp_hash( "$name $subject" );
	$now       = time();
	$times     = array_filter( get_transient( $transient ) ?: array(), fn( int $time ): bool => $time > $now - $seconds );
	if ( count( $times ) >= $most ) {
		return refusal( 'too-fast', sprintf( 'The limit is %d %s.', $most, strtr( $name, '_', ' ' ) ), array( 'wait' => min( $times ) + $seconds - $now ) );
	}
	set_transient( $transient, array( ...$times, $now ), $seconds );
	return null;
}

/** The visitor's address without the port that some proxies add. One IPv6 subscriber has a whole /64. */
function visitors_network(): string {
	$address = sanitize_text_field( wp_unslash( $_SERVER['REMOTE_ADDR'] ?? '' ) );
	$address = preg_replace( '/^\[(.*)\](?::\d+)?$|^([\d.]+):\d+$/D', '$1$2', $address );
	if ( ! filter_var( $address, FILTER_VALIDATE_IP, FILTER_FLAG_IPV6 ) ) {
		return $address;
	}
	$bytes   = inet_pton( $address );
	$is_ipv4 = substr( $bytes, 0, 12 ) === substr( inet_pton( '::ffff:0:0' ), 0, 12 );
	return $is_ipv4 ? inet_ntop( substr( $bytes, 12 ) ) : bin2hex( substr( $bytes, 0, 8 ) );
}
