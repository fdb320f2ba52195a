<?php
/** Dates, as YYYY-MM-DD, and time zones. */

namespace GolfSolitaire;

defined( 'ABSPATH' ) || exit;

/** @param mixed $text */
function is_date( $text ): bool {
	return is_string( $text ) && read_date( $text ) === $text;
}

/** Reads a date as the game does: year first, with any of the usual separators. */
function read_date( string $text ): ?string {
	$text = str_replace( array( '‐', '–', '—' ), '-', unquoted( $text ) );
	if ( ! preg_match( '~^(\d{4})([-/. ])(\d\d?)\2(\d\d?)$~D', $text, $parts ) || ! checkdate( $parts[3], $parts[4], $parts[1] ) ) {
		return null;
	}
	return sprintf( '%s-%02d-%02d', $parts[1], $parts[3], $parts[4] );
}

function day_number( string $date ): int {
	return intdiv( strtotime( "$date UTC" ), DAY_IN_SECONDS );
}

function add_days( string $date, int $days ): string {
	return gmdate( 'Y-m-d', ( day_number( $date ) + $days ) * DAY_IN_SECONDS );
}

function monday_of( string $date ): string {
	return add_days( $date, 1 - (int) gmdate( 'N', strtotime( "$date UTC" ) ) );
}

function today_in( string $zone ): string {
	return ( new \DateTime( '@' . time() ) )->setTimezone( new \DateTimeZone( $zone ) )->format( 'Y-m-d' );
}

/** An IANA name. PHP would also take an offset or an abbreviation, which the game does not. */
function read_time_zone( string $text ): ?string {
	$typed = strtr( preg_replace( '~ ?/ ?~', '/', unquoted( $text ) ), ' ', '_' );
	$zones = array_filter( timezone_identifiers_list( \DateTimeZone::ALL_WITH_BC ), fn( $zone ) => ! strcasecmp( $zone, $typed ) );
	return reset( $zones ) ?: null;
}

/** A site may have only an offset. The zones that stand for those are whole hours, with the sign reversed. */
function site_time_zone(): string {
	$hours = (int) round( (float) get_option( 'gmt_offset' ) );
	return get_option( 'timezone_string' ) ?: ( $hours ? sprintf( 'Etc/GMT%+d', -$hours ) : 'UTC' );
}

function unquoted( string $text ): string {
	return preg_replace( '/^[ "\'‘’“”„«»′″]+|[ "\'‘’“”„«»′″]+$/uD', '', tidy_spaces( $text ) );
}
