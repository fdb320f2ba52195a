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

/** In the site's own format and language. */
function show_date( string $date ): string {
	return wp_date( get_option( 'date_format' ), strtotime( "$date UTC" ), new \DateTimeZone( 'UTC' ) );
}

function today_in( string $zone ): string {
	return ( new \DateTime( '@' . time() ) )->setTimezone( new \DateTimeZone( $zone ) )->format( 'Y-m-d' );
}

/** PHP takes these for offsets with no summer time, and browsers for the places that they stand for. */
const ZONES_WITH_SUMMER_TIME = array(
	'CET' => 'Europe/Brussels',
	'EET' => 'Europe/Athens',
	'MET' => 'Europe/Brussels',
	'WET' => 'Europe/Lisbon',
);

/** An IANA name. PHP would also take an offset or an abbreviation, which the game does not. */
function read_time_zone( string $text ): ?string {
	$typed = strtr( preg_replace( '~ ?/ ?~', '/', unquoted( $text ) ), ' ', '_' );
	$zones = array_filter( timezone_identifiers_list( \DateTimeZone::ALL_WITH_BC ), fn( $zone ) => ! strcasecmp( $zone, $typed ) );
	return ZONES_WITH_SUMMER_TIME[ strtoupper( $typed ) ] ?? ( reset( $zones ) ?: null );
}

/** A site may have only an offset. Whole hours have a zone that stands for them, with the sign reversed. Any other is like +05:30. */
function site_time_zone(): string {
	$setting = wp_timezone_string();
	if ( preg_match( '/^([+-]\d\d):00$/D', $setting, $offset ) ) {
		return (int) $offset[1] ? sprintf( 'Etc/GMT%+d', -$offset[1] ) : 'UTC';
	}
	return read_time_zone( $setting ) ?? $setting;
}

function unquoted( string $text ): string {
	return preg_replace( '/^[ "\'‘’“”„«»′″]+|[ "\'‘’“”„«»′″]+$/uD', '', tidy_spaces( $text ) );
}
