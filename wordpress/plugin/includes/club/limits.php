<?php
/** Keeps requests from racing, and from coming too fast. */

namespace GolfSolitaire;

defined( 'ABSPATH' ) || exit;

const LONGEST_WAIT_SECONDS = 10;
const RATE_TRANSIENT       = 'golf_solitaire_rate_';

/** Runs $work while no other request does so for $subject. A request that dies frees its lock. */
function in_turn( string $subject, callable $work ) {
	global $wpdb;
	// The names of locks are shared by every database on the server.
	$lock = 'golf_solitaire_' . md5( DB_NAME . " $wpdb->prefix $subject" );
	if ( ! $wpdb->get_var( $wpdb->prepare( 'SELECT GET_LOCK(%s, %d)', $lock, LONGEST_WAIT_SECONDS ) ) ) {
		throw new Refusal( 500, 'failed', 'The database is busy, so nothing was saved.' );
	}
	try {
		return $work();
	} finally {
		$wpdb->query( $wpdb->prepare( 'SELECT RELEASE_LOCK(%s)', $lock ) );
	}
}

/** Counts a request against an account, or a guest's address, and refuses it past $most in a minute. */
function limit_rate( Reader $reader, string $kind, int $most ): void {
	$transient = RATE_TRANSIENT . wp_hash( "$kind " . ( $reader->user_id ?: $_SERVER['REMOTE_ADDR'] ?? '' ) );
	in_turn(
		$transient,
		function () use ( $transient, $kind, $most ) {
			$now   = time();
			$times = array_filter( get_transient( $transient ) ?: array(), fn( $time ) => $time > $now - MINUTE_IN_SECONDS );
			if ( count( $times ) >= $most ) {
				$wait = min( $times ) + MINUTE_IN_SECONDS - $now;
				throw new Refusal( 429, 'too-fast', "The limit is $most $kind a minute.", array( 'Retry-After' => $wait ) );
			}
			set_transient( $transient, array( ...$times, $now ), MINUTE_IN_SECONDS );
		}
	);
}
