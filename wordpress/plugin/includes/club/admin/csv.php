<?php
/** The scores as a file for a spreadsheet. */

namespace GolfSolitaire;

defined( 'ABSPATH' ) || exit;

/** Text that a spreadsheet would run as a formula, or turn into a number, a date or a truth value. */
const NOT_READ_AS_TEXT = '/^(?:[^\p{L}\p{So}]|(?:true|false)$|(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)\p{L}*\W*\d)/iu';

function start_download( string $type, string $file_name ): void {
	header( "Content-Type: $type; charset=utf-8" );
	header( "Content-Disposition: attachment; filename=\"$file_name\"" );
}

function send_line( string $line ): void {
	echo $line, "\r\n"; // phpcs:ignore WordPress.Security.EscapeOutput -- A file to download, which is not HTML.
}

/** @param array<?string> $name_parts */
function start_csv( array $name_parts, string $headings ): void {
	start_download( 'text/csv', implode( '-', array_filter( $name_parts ) ) . '.csv' );
	// Without the mark, Excel does not read the file as UTF-8.
	send_line( "\u{FEFF}$headings" );
}

function send_row( ...$cells ): void {
	send_line( implode( ',', $cells ) );
}

function send_scores( Selection $selection ): void {
	start_csv( array( 'golf-scores', $selection->query['from'], $selection->query['to'] ), 'date,series,place,name,player,strokes,deal,rule,replay,posted_utc' );
	// A day at a time, as a year might not fit in memory.
	foreach ( $selection->days() as $day ) {
		foreach ( $selection->on( $day ) as $score ) {
			send_row(
				$score->day,
				text_cell( $score->series ),
				$score->place,
				text_cell( $score->name ),
				$score->user_id ? "user $score->user_id" : 'guest',
				$score->strokes,
				$score->deal,
				$score->rule,
				$score->replay,
				$score->posted
			);
		}
	}
}

function send_standings( Period $period ): void {
	$standings = $period->standings();
	start_csv( array( 'golf', $period->kind, $period->from ), "$period->kind,series,place,name,player,days,strokes" );
	foreach ( $standings as $standing ) {
		send_row( $period->from, text_cell( $period->series->name ), $standing->place, text_cell( $standing->name ), $standing->user_id ? 'user' : 'guest', $standing->days ?? 1, $standing->strokes );
	}
}

/** An apostrophe marks a cell as text. Where lists are parted by semicolons, each of those starts a cell too. */
function text_cell( string $text ): string {
	$text = preg_replace( '/;(?=[\s"]*[-=+@])/u', ";'", $text );
	return '"' . ( preg_match( NOT_READ_AS_TEXT, $text ) ? "'" : '' ) . str_replace( '"', '""', $text ) . '"';
}
